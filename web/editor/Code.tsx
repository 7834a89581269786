import { StringStream } from "@codemirror/language";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { nextColour, startState } from "./language";

function colour(text: string): (JSX.Element | string)[] {
  const pieces = [];
  const state = startState();
  for (const stream = new StringStream(text, 1, 1); !stream.eol(); stream.start = stream.pos) {
    const name = nextColour(stream, state);
    pieces.push(name ? <span class={`token-${name}`}>{stream.current()}</span> : stream.current());
  }
  return pieces;
}

/** A printed value, coloured as the editor colours it. */
export function Code({ text }: { text: string }): JSX.Element {
  return useMemo(() => <code>{colour(text)}</code>, [text]);
}
