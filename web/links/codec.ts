import { labs } from "../../wasm/labs";
import { formatVersion, readPayload, type Shared } from "./payload";

/** A link that cannot be made or read, with a message for the user. */
export class LinkError extends Error {
  override name = "LinkError";
}
/** It would still fit in a file. */
export class LinkTooLong extends LinkError {}

/** A file of this kind holds the fragment of a link. */
export const linkFileExtension = ".dagfold";

/** Under the shortest limit that current browsers set on an address. */
export const maxLinkLength = 1_000_000;
/** A short link can inflate to gigabytes. */
export const maxPayloadBytes = 8 * 2 ** 20;

const tooLarge = `holds more than ${maxPayloadBytes / 2 ** 20} MB of text`;

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > maxPayloadBytes) {
      await reader.cancel();
      throw new LinkError(`This link is too large to open: it ${tooLarge}.`);
    }
    chunks.push(next.value);
  }
  return new Blob(chunks).text();
}

/** The fragment of a link, without its "#". One that goes into a file may be of any length. */
export async function encodeLink(
  shared: Shared,
  maxLength: number = maxLinkLength,
): Promise<string> {
  const json = new Blob([JSON.stringify(shared)]);
  if (json.size > maxPayloadBytes) throw new LinkError(`Too large for a link: this ${tooLarge}.`);
  const deflated = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const fragment = `v${formatVersion}.${toBase64Url(new Uint8Array(await deflated.arrayBuffer()))}`;
  if (fragment.length > maxLength) {
    const length = fragment.length.toLocaleString("en");
    throw new LinkTooLong(`Too large for a link: it would be ${length} characters long.`);
  }
  return fragment;
}

const newer = "This link was made by a newer version of dagfold than this one.";
const damaged = "This link is damaged or was cut short. Ask for it again, and copy all of it.";

export async function decodeLink(fragment: string): Promise<Shared> {
  const [, version, data = ""] = /^v([1-9]\d*)\.(.*)$/.exec(fragment) ?? [];
  if (!version) throw new LinkError(damaged);
  if (Number(version) > formatVersion) throw new LinkError(newer);
  let shared: Shared | undefined;
  try {
    shared = readPayload(Number(version), JSON.parse(await inflate(fromBase64Url(data))));
  } catch (error) {
    if (error instanceof LinkError) throw error;
  }
  if (!shared) throw new LinkError(damaged);
  if (!Object.hasOwn(labs, shared.lab ?? "records")) throw new LinkError(newer);
  return shared;
}
