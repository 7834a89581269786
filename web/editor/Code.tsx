import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { nextColour, startState } from "./language";

function colour(text: string): (JSX.Element | string)[] {
  const pieces = [];
  const state = startState();
  for (const line = { string: text, pos: 0 }; line.pos < text.length; ) {
    const start = line.pos;
    const name = nextColour(line, state);
    const token = text.slice(start, line.pos);
    pieces.push(name ? <span class={`token-${name}`}>{token}</span> : token);
  }
  return pieces;
}

/** A printed value, coloured as the editor colours it. */
export function Code({ text }: { text: string }): JSX.Element {
  return useMemo(() => <code>{colour(text)}</code>, [text]);
}
