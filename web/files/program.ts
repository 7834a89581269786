import type { Setup } from "../../wasm";
import type { Shelf } from "./project";

/** The files and options of a run. A part that has not changed is the same object. */
export interface Input {
  setup: Setup;
  /** They hide their namesakes on the shelf. */
  texts: ReadonlyMap<string, string>;
  shelf: Shelf;
}

export interface Program extends Input {
  workLimit: number;
}

/** What a worker lacks of an input: the whole of it, or only new texts. */
export type Changes = Input | Pick<Input, "texts">;

export function changesSince(before: Input | undefined, { setup, texts, shelf }: Input): Changes {
  const goesOn =
    before?.setup === setup &&
    before.shelf === shelf &&
    [...before.texts.keys()].every((name) => texts.has(name));
  if (!goesOn) return { setup, texts, shelf };
  return { texts: new Map([...texts].filter(([name, text]) => before.texts.get(name) !== text)) };
}
