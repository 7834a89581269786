import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { fileText } from "../editor/endings";
import { buffer, view } from "../editor/view";
import { latest } from "../engine/runs";
import { isRecords } from "../labs/looks";
import { Icon } from "../ui/Icon";
import { editCopy, runFile } from "./actions";
import { showFiles } from "./FilesDialog";
import { runIcon } from "./icons";
import { askNewName } from "./NameDialog";
import { packHolding, packs, packTitles } from "./packs";
import { baseName, normalise } from "./paths";
import { folderFiles, mainFile, ownFiles } from "./project";
import { activeFile, openTab, replaceTab, tabs, visit, visitor } from "./tabs";

/** As in "LLVM 22.1.8", for a file of a pack. */
function packTitleOf(path: string): string | undefined {
  const name = packHolding(path);
  const pack = name && packs.value[name];
  return name && pack?.status === "ready" ? `${packTitles[name]} ${pack.version}` : undefined;
}

const read = computed((): string[] => (latest.value?.files.read ?? []).map(normalise));
const packsInUse = computed((): string =>
  [...new Set(read.value.flatMap((path) => packTitleOf(path) ?? []))].join(", "),
);
const isUnused = computed(
  (): boolean =>
    !!latest.value && activeFile.value !== mainFile.value && !read.value.includes(activeFile.value),
);

function keepInView(element: HTMLElement | null): void {
  const strip = element?.parentElement;
  if (!element || !strip) return;
  // `scrollIntoView` would scroll the page too.
  const right = element.offsetLeft + element.offsetWidth - strip.clientWidth;
  strip.scrollLeft = Math.min(Math.max(strip.scrollLeft, right), element.offsetLeft);
}

function Tab({ name }: { name: string }): JSX.Element {
  const [isActive, isMain] = [name === activeFile.value, name === mainFile.value];
  const [isOwn, isInFolder] = [ownFiles.value.has(name), folderFiles.value.has(name)];
  const hasErrors = latest.value?.summary.problems.some(
    ({ severity, place }) => severity === "error" && normalise(place.file) === name,
  );
  const states = [
    isMain && "the file that runs",
    isOwn && isInFolder && "edited",
    hasErrors && "has errors",
  ];
  return (
    <li
      class="tab"
      ref={isActive ? keepInView : undefined}
      data-visitor={name === visitor.value}
      data-errors={hasErrors}
    >
      <button
        type="button"
        aria-current={isActive}
        title={[name, ...states].filter(Boolean).join(", ")}
        onClick={() => visit(name)}
        onDblClick={() => (isOwn && !isInFolder ? askNewName(name) : openTab(name))}
      >
        {isMain && <Icon path={runIcon} />}
        {baseName(name)}
        {isOwn && isInFolder && <span class="tab-edited" />}
      </button>
      {!isMain && (
        <button
          type="button"
          class="tab-close"
          aria-label={`Close ${baseName(name)}`}
          onClick={() => replaceTab(name)}
        >
          <Icon name="close" />
        </button>
      )}
    </li>
  );
}

/** Says what is unusual about the open file, with the way to change that. */
function Standing(): JSX.Element | null {
  const { name = "", lock } = buffer.value ?? {};
  const line = (text: string, label?: string, act?: () => void): JSX.Element => (
    <p class="standing">
      <span title={name}>{text}</span>
      {label && (
        <button type="button" onClick={act}>
          {label}
        </button>
      )}
    </p>
  );
  if (lock === "pack")
    return line(`Read-only, from ${packTitleOf(name)}.`, "Edit a copy", () =>
      editCopy(name, fileText(view.state)),
    );
  if (lock === "encoding") return line("Read-only, because it is not UTF-8.");
  if (lock === "unreadable") return line("This file's text is not at hand.");
  if (!isUnused.value) return null;
  const why = isRecords.value ? "does not include this file" : "is the file that runs";
  return line(`${baseName(mainFile.value)} ${why}.`, "Run this file", () => runFile(name));
}

export function Tabs(): JSX.Element {
  return (
    <>
      <div class="tabs">
        <ul aria-label="Open files">
          {tabs().map((name) => (
            <Tab key={name} name={name} />
          ))}
        </ul>
        {packsInUse.value && (
          <button
            type="button"
            class="file-tag"
            title="Includes come from these packs"
            onClick={showFiles}
          >
            {packsInUse}
          </button>
        )}
      </div>
      <Standing />
    </>
  );
}
