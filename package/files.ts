import { Disk } from "../web/files/disk";
import { normalise } from "../web/files/paths";
import type { Content, Reader } from "./types";

const encoder = new TextEncoder();

function bytesOf(path: string, content: Content): Uint8Array | undefined {
  if (typeof content === "string") return encoder.encode(content);
  if (content === undefined || content instanceof Uint8Array) return content;
  throw new TypeError(`read gave no string, Uint8Array or undefined for '${path}'.`);
}

export function textsOf(files: Readonly<Record<string, string>>): Map<string, string> {
  return new Map(
    Object.entries(files).map(([name, text]) => {
      if (typeof text !== "string") throw new TypeError(`The text of '${name}' is not a string.`);
      return [normalise(name), text];
    }),
  );
}

/**
 * The files as the engine sees them. The engine cannot wait, and nothing may be thrown through it,
 * so a file that is late or fails counts as missing until `settle` is called.
 */
export class Files {
  readonly given: Disk;
  readonly #read: Reader | undefined;
  /** What `read` gave late. */
  readonly #arrived = new Map<string, Uint8Array | undefined>();
  readonly #awaited = new Map<string, Promise<unknown>>();

  constructor(texts: Map<string, string>, read?: Reader) {
    this.given = new Disk(texts, new Map());
    this.#read = read;
  }

  get isWaiting(): boolean {
    return this.#awaited.size > 0;
  }

  get(path: string): Uint8Array | undefined {
    const known = this.given.read(path) ?? this.#arrived.get(path);
    if (known || this.#arrived.has(path) || this.#awaited.has(path)) return known;
    let late: Promise<Content>;
    try {
      const content = this.#read?.(path);
      if (!(content instanceof Promise)) return bytesOf(path, content);
      late = content;
    } catch (error) {
      late = Promise.reject(error);
    }
    const kept = late.then((content) => this.#arrived.set(path, bytesOf(path, content)));
    // A run that is abandoned never asks how this ended.
    kept.catch(() => {});
    this.#awaited.set(path, kept);
    return undefined;
  }

  async settle(): Promise<void> {
    await Promise.all(this.#awaited.values());
    this.#awaited.clear();
  }
}
