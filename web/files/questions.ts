import type { FileUse, Progress } from "../../wasm";
import { labOfFile } from "../../wasm/labs";
import { chooseLab, engine } from "../engine/instance";
import { type Outcome, outcome, type RowRequest } from "../result/questions";
import { bytesOf, Disk } from "./disk";
import type { Changes } from "./program";

export interface Files extends FileUse {
  /** Those of `read` whose bytes could not be had. The run took them as empty. */
  unreadable: string[];
}

/** The state of a run after one slice of work. The last slice brings the outcome. */
export interface Slice {
  progress: Progress;
  outcome?: Outcome & { files: Files; work: number };
}

/** About 10 ms. The page asks for each slice, so it abandons a run by not asking again. */
const sliceSteps = 500_000;

let disk: Disk;

function start(changes: Changes, workLimit: number, request: RowRequest): Slice {
  if ("setup" in changes) {
    chooseLab(labOfFile(changes.setup.main));
    disk = new Disk(changes.texts, changes.shelf);
    engine.open(changes.setup, (path) => disk.read(path));
  }
  engine.edit("setup" in changes ? [] : disk.write(changes.texts), workLimit);
  return advance(request);
}

function advance(request: RowRequest): Slice {
  const progress = engine.advance(sliceSteps);
  if (!progress.done) return { progress };
  const use = engine.files();
  const files = { ...use, unreadable: use.read.filter((path) => disk.unreadable.has(path)) };
  return { progress, outcome: { ...outcome(request), files, work: progress.work } };
}

/** For each file, the names that it includes. */
function includesIn(contents: (string | Blob)[]): string[][] {
  return contents.map((content) => engine.includesIn(bytesOf(content) ?? ""));
}

export const fileQuestions = { start, advance, includesIn };
