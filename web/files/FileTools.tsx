// All that a page with one file needs of this folder's views. The rest is fetched on first use.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { mainFileOf } from "../../wasm/labs";
import { latest } from "../engine/runs";
import { lab } from "../labs/looks";
import { lazy } from "../ui/lazy";
import { IconButton } from "./IconButton";
import { folderIcon, plusIcon, slidersIcon } from "./icons";
import { folder, mainFile, ownFiles } from "./project";
import { tabs } from "./tabs";

const loadViews = () => import("./views");
const LoadedTabs = lazy(async () => (await loadViews()).Tabs);
const LoadedAdvice = lazy(async () => (await loadViews()).Advice);

const hasSeveralFiles = computed(
  (): boolean =>
    !!folder.value ||
    mainFile.value !== mainFileOf(lab.value) ||
    Math.max(ownFiles.value.size, tabs().length, latest.value?.files.read.length ?? 0) > 1,
);

const lacksFiles = computed((): boolean => !!latest.value?.files.missing.length);

export function FileTabs(): JSX.Element | null {
  return hasSeveralFiles.value ? <LoadedTabs /> : null;
}

export function FileAdvice(): JSX.Element | null {
  return hasSeveralFiles.value || lacksFiles.value ? <LoadedAdvice /> : null;
}

export function FileTools(): JSX.Element {
  return (
    <span class="file-tools">
      <IconButton
        icon={plusIcon}
        label="New file"
        onClick={async () => (await loadViews()).askNewFile()}
      />
      <IconButton
        icon={folderIcon}
        label="Files"
        onClick={async () => (await loadViews()).showFiles()}
      />
      <IconButton
        icon={slidersIcon}
        label="Options"
        onClick={async () => (await loadViews()).showOptions()}
      />
    </span>
  );
}
