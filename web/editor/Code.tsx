import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LabName } from "../../wasm/labs";
import { lab, looks } from "../labs/looks";
import { nextColour, type Patterns, startState } from "./language";

function colour(text: string, patterns?: Patterns): (JSX.Element | string)[] {
  const pieces = [];
  const state = startState();
  for (const line = { string: text, pos: 0 }; line.pos < text.length; ) {
    const start = line.pos;
    const name = nextColour(line, state, patterns);
    const token = text.slice(start, line.pos);
    pieces.push(name ? <span class={`token-${name}`}>{token}</span> : token);
  }
  return pieces;
}

/** A printed value, coloured as the editor colours it: by default, for the lab that runs. */
export function Code({ text, of }: { text: string; of?: LabName }): JSX.Element {
  const patterns = looks.value[of ?? lab.value]?.colours;
  return useMemo(() => <code>{colour(text, patterns)}</code>, [text, patterns]);
}
