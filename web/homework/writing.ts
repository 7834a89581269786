import { computed } from "@preact/signals";
import type { Requirement } from "../../wasm";
import { change, open } from "../documents/document";
import { inferredFolders } from "../files/input";
import { mainFile, project, projectOf, withFiles } from "../files/project";
import { guide, section } from "../lessons/Entrance";
import { folderFilesInUse, readForLink } from "../links/capture";
import { isCount, isText, listOf, shape } from "../links/guards";
import { explainFailure } from "../links/send";
import { isRequirement } from "./exercise";

/** An exercise that is being written. The open document is its solution. */
export interface Writing {
  task: string;
  hint: string;
  /** How many lines are locked above the gap, and below it. */
  above: number;
  below: number;
  start: string;
  /** One without a text takes it from the solution. */
  requirements: Requirement[];
}

export const isWriting = shape<Writing>({
  task: isText,
  hint: isText,
  above: isCount,
  below: isCount,
  start: isText,
  requirements: listOf(isRequirement),
});

export const writing = computed((): Writing | undefined => {
  const saved = guide.value?.writing;
  return isWriting(saved) ? saved : undefined;
});

export function rewrite(changes: Partial<Writing>): void {
  if (writing.value) change({ guide: { writing: { ...writing.value, ...changes } } });
}

/** The first and the last line of the gap, from 1. It has one at least. */
export function gapLines(
  { above, below }: Pick<Writing, "above" | "below">,
  lineCount: number,
): [first: number, last: number] {
  const first = Math.min(above + 1, lineCount);
  return [first, Math.max(first, lineCount - below)];
}

/** Takes a copy of the open document as the solution, with the files that it reads from a folder. */
export async function startWriting(): Promise<void> {
  const borrowed = await Promise.all(folderFilesInUse().map(readForLink)).catch(explainFailure);
  if (!borrowed) return;
  const { files, includePaths, macros, switches, folder } = project.value;
  const blank = { task: "", hint: "", above: 0, below: 0, start: "", requirements: [] };
  const copy = {
    ...projectOf("", mainFile.value),
    files: withFiles(files, borrowed),
    includePaths: folder ? [...includePaths, ...inferredFolders.value] : includePaths,
    macros,
    switches,
    guide: { writing: blank },
  };
  if (!open({ project: copy, label: "New exercise" })) return;
  change({});
  section.value = undefined;
}
