import { labOfFile } from "../wasm/labs";
import { decodeLink, encodeLink, LinkError } from "../web/links/codec";
import { formatVersion, readPayload, type Shared } from "../web/links/payload";
import type { Link, Program } from "./types";

export async function fragmentOf({ files = {}, ...rest }: Program): Promise<string> {
  const lab = labOfFile(rest.main);
  if ((rest.lab ?? lab) !== lab)
    throw new LinkError(`In a link, '${rest.main}' would open in the ${lab} lab.`);
  const listed = Object.entries(files).map(([name, text]) => ({ name, text }));
  const shared = readPayload(formatVersion, { ...rest, lab, files: listed });
  if (!shared) {
    throw new LinkError(
      "A link cannot hold this program. It needs the main file among its files, relative paths " +
        "without '.' or '..', and macros that are names.",
    );
  }
  return encodeLink(shared);
}

/** A folder's files become files like any other. Keys that a `Link` does not name are kept. */
export async function linkAt(address: string): Promise<Link> {
  const fragment = address.slice(address.indexOf("#") + 1).trim();
  const { files, folder, lab: _, ...rest }: Shared = await decodeLink(fragment);
  const all = [...(folder?.files ?? []), ...files];
  return {
    ...(rest as Omit<Link, "files">),
    ...(folder && { folder: { name: folder.name, usesPacks: folder.usesPacks } }),
    files: Object.fromEntries(all.map(({ name, text }) => [name, text])),
  };
}
