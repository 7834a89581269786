import type { JSX } from "preact";
import { Code } from "./Code";

/** A sentence of the engine's, in which code stands between backticks. */
export function Sentence({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((piece, index) => (index % 2 ? <Code text={piece} /> : piece))}</>;
}
