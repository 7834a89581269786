import type { Verdict } from "../../wasm";
import { labOfFile } from "../../wasm/labs";
import { engine } from "../engine/instance";
import { Disk } from "../files/disk";
import type { Input } from "../files/program";
import type { Exercise } from "./exercise";

/** `library` has the packs. */
function checkAnswer(
  exercise: Exercise,
  text: string,
  library: { folder: string; shelf: Input["shelf"] },
): Verdict {
  const { main, files, macros, switches, includePaths } = exercise;
  const disk = new Disk(new Map(files.map((file) => [file.name, file.text])), library.shelf);
  const libraryFolders = [library.folder];
  const includeFolders = [...includePaths, ...libraryFolders];
  const setup = { main, macros, switches, includeFolders, libraryFolders };
  return engine.checkAnswer(exercise, text, labOfFile(main), setup, (path) => disk.read(path));
}

export const homeworkQuestions = { checkAnswer };
