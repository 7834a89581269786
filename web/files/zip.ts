import { strToU8, zipSync } from "fflate";
import type { TextFile } from "./project";

export function zip(files: TextFile[]): Blob {
  const entries = files.map(({ name, text }) => [name, strToU8(text)]);
  return new Blob([zipSync(Object.fromEntries(entries)).slice()]);
}
