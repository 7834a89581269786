import { isFileName, normalise } from "../web/files/paths";
import { includeRoots, inferFolders } from "../web/files/search";
import { LinkError as CodecError } from "../web/links/codec";
import { fragmentOf, linkAt } from "./links";
import { fileSystem, readFromDisk } from "./node";
import { programOf, start } from "./program";
import type { Lab, Link, Options, Program, Reader, Run } from "./types.js";

export type * from "./types.js";

/**
 * Runs a text, or a program such as `readLink` gives. Includes are looked for as in the page, and
 * never on disk unless `read` does so. A mistake in the program is a diagnostic, not a rejection.
 */
export async function evaluate(source: string | Program, options: Options = {}): Promise<Run> {
  const { read, signal, workLimit } = options;
  // A link may hold any key, and these three are the caller's alone.
  const program = { ...programOf(source, options), read, signal, workLimit };
  const inferred = inferFolders(program.main, includeRoots(Object.keys(program.files ?? {})));
  return start(program, [...(program.includePaths ?? []), ...inferred]);
}

/** Runs a file on disk, and looks for its includes as the command does. Only in Node. */
export async function evaluateFile(
  path: string,
  options: Omit<Options, "main" | "read"> = {},
): Promise<Run> {
  fileSystem();
  return start({ ...options, main: path, read: readFromDisk }, [...(options.includePaths ?? [])]);
}

/** A `read` for the files below these folders, which no path can lead out of. Only in Node. */
export function fromFolders(...folders: string[]): Reader {
  fileSystem();
  return (path) => {
    const name = normalise(path.replaceAll("\\", "/"));
    for (const folder of isFileName(name) ? folders : []) {
      const bytes = readFromDisk(`${folder}/${name}`);
      if (bytes) return bytes;
    }
    return undefined;
  };
}

/** A link that opens a text or a program in the page at `site`. With no site, it starts at "#". */
export async function makeLink(
  source: string | Program | Link,
  options: Partial<Link> & { lab?: Lab; site?: string | URL } = {},
): Promise<string> {
  const { site = "", ...rest } = options;
  return `${String(site).replace(/#.*/s, "")}#${await fragmentOf(programOf(source, rest))}`;
}

/** Reads an address, its fragment, or the text of a `.dagfold` file. It fetches nothing. */
export async function readLink(address: string | URL): Promise<Link> {
  return linkAt(String(address));
}

/** What `makeLink` and `readLink` reject with. Its message is fit to show to a user. */
export const LinkError: new (message?: string) => Error = CodecError;
