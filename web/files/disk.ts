import { normalise } from "./paths";
import type { Shelf } from "./project";

/** Only workers have it, and the page's types do not know it. */
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

const kept = new WeakMap<Blob, Uint8Array>();

/** Lets `bytesOf` give a file on the page's own thread, which cannot wait for one. */
export async function readAhead(file: Blob): Promise<void> {
  if (!kept.has(file)) kept.set(file, new Uint8Array(await file.arrayBuffer()));
}

/** Gives nothing for a file that has changed on disk since the user chose it. */
export function bytesOf(content: string | Blob): Uint8Array | undefined {
  // The encoder, unlike Embind's own conversion, copes with half of a surrogate pair.
  if (typeof content === "string") return new TextEncoder().encode(content);
  try {
    if (!kept.has(content))
      kept.set(content, new Uint8Array(new FileReaderSync().readAsArrayBuffer(content)));
    return kept.get(content);
  } catch {
    return undefined;
  }
}

/** The files as the engine sees them, in the worker. A file is read when the engine asks for it. */
export class Disk {
  /** For each path that the engine has asked for, found or not, the ways it was spelt. */
  private readonly spellings = new Map<string, Set<string>>();
  private readonly texts: Map<string, string>;
  /** Files that are on the shelf, but whose bytes could not be had. */
  readonly unreadable = new Set<string>();

  constructor(
    texts: ReadonlyMap<string, string>,
    private readonly shelf: Shelf,
  ) {
    this.texts = new Map(texts);
  }

  read(spelling: string): Uint8Array | undefined {
    const path = normalise(spelling);
    this.spellings.set(path, (this.spellings.get(path) ?? new Set<string>()).add(spelling));
    const content = this.texts.get(path) ?? this.shelf.get(path);
    if (content === undefined) return undefined;
    const bytes = content === null ? undefined : bytesOf(content);
    if (!bytes) this.unreadable.add(spelling);
    // It still counts as found, or a namesake in a later folder would pass for it.
    return bytes ?? new Uint8Array();
  }

  /** Gives the names that the engine knows these files by. */
  write(texts: ReadonlyMap<string, string>): string[] {
    for (const [path, text] of texts) this.texts.set(path, text);
    const spellings = [...texts.keys()].flatMap((path) => [...(this.spellings.get(path) ?? [])]);
    for (const spelling of spellings) this.unreadable.delete(spelling);
    return spellings;
  }
}
