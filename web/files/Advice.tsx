import { computed, effect, signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { opened } from "../documents/document";
import { delay, latest } from "../engine/runs";
import { allowPacks, createFile, refuseName, runFile } from "./actions";
import { pickAndAdd } from "./importing";
import { contentOf } from "./input";
import { findIncluder } from "./mains";
import { fetchPack, packFor, packs, packTitles } from "./packs";
import { baseName, normalise } from "./paths";
import { folder, folderFiles, mainFile, ownFiles, project } from "./project";
import { scanner } from "./scan";

interface Offer {
  text: string;
  actions: Record<string, () => unknown>;
}

const includer = signal<string>();
/** Scanning reads the files around the main one, so it waits until that one fails. */
const failingMain = computed((): string | undefined =>
  latest.value?.summary.errorCount ? latest.value.program.setup.main : undefined,
);
let scannedFor = "";

effect(() => {
  const main = failingMain.value;
  const key = JSON.stringify([opened.value, mainFile.value, folder.value?.id]);
  if (key === scannedFor) return;
  includer.value = undefined;
  scannedFor = main === mainFile.value ? key : "";
  if (main !== mainFile.value) return;
  untracked(async () => {
    const paths = [...ownFiles.value.keys(), ...folderFiles.value.keys()];
    const found = await findIncluder(main, paths, project.value.includePaths, scanner(contentOf));
    if (scannedFor === key) includer.value = found;
  });
});

const addFolder = (): Promise<void> => pickAndAdd("folder");

function forMissing(include: string): Offer {
  const name = packFor(include);
  const pack = name && packs.value[name];
  const title = name && packTitles[name];
  if (name && folder.value && !folder.value.usesPacks) {
    return {
      text: `${folder.value.name} lacks ${include}. Add the include folder of the same version; this page's files are of ${title} 22.`,
      actions: { "Add a folder…": addFolder, [`Use ${title} 22`]: () => allowPacks(true) },
    };
  }
  if (pack?.status === "absent") {
    return {
      text: `This site was built without the files of ${title}. You can add your own copy of them.`,
      actions: { "Add a folder…": addFolder },
    };
  }
  if (name && pack?.status === "failed") {
    return {
      text: `The files of ${title} could not be fetched: ${pack.reason}.`,
      actions: { "Try again": () => fetchPack(name) },
    };
  }
  const path = normalise(include);
  return {
    text: `${include} is not among your files${pack ? `, or ${title}'s` : ""}.`,
    actions: {
      "Add files…": () => pickAndAdd("files"),
      ...(!refuseName(path) && { "Create it": () => createFile(path) }),
    },
  };
}

function offer(): Offer | undefined {
  if (!latest.value || delay.value) return undefined;
  const { missing, unreadable } = latest.value.files;
  const [main, outer] = [mainFile.value, includer.value];
  if (folder.value && folderFiles.value.size === 0) {
    return {
      text: `This needs the folder ${folder.value.name}, with ${main} in it. Open your copy.`,
      actions: { "Open the folder…": addFolder },
    };
  }
  if (unreadable[0] !== undefined) {
    return {
      text: `${unreadable[0]} has changed on disk or was not kept, so the result lacks it.`,
      actions: { "Open the folder again…": addFolder },
    };
  }
  if (outer !== undefined && failingMain.value === main) {
    return {
      text: `${baseName(main)} may not stand alone: ${baseName(outer)} includes it.`,
      actions: { [`Run ${baseName(outer)}`]: () => runFile(outer, false) },
    };
  }
  return missing[0] === undefined ? undefined : forMissing(missing[0]);
}

/** What to do when a run lacks files. */
export function Advice(): JSX.Element | null {
  const advice = offer();
  if (!advice) return null;
  return (
    <div class="advice" role="status" aria-label="Advice">
      <span>{advice.text}</span>
      {Object.entries(advice.actions).map(([label, act]) => (
        <button key={label} type="button" class="button small" onClick={act}>
          {label}
        </button>
      ))}
    </div>
  );
}
