import type { SourceFile } from "../../wasm";

export interface Program {
  /** Files left out keep their text. The first file ever sent is the main one. */
  files: SourceFile[];
  workLimit: number;
}
