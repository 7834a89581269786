import type { Progress } from "../../wasm";
import { engine } from "../engine/instance";
import { type Outcome, outcome, type RowRequest } from "../result/questions";
import type { Program } from "./program";

/** The state of a run after one slice of work. The last slice brings the outcome. */
export interface Slice {
  progress: Progress;
  outcome?: Outcome;
}

/** About 10 ms. The page asks for each slice, so it abandons a run by not asking again. */
const sliceSteps = 500_000;

function start({ files, workLimit }: Program, request: RowRequest): Slice {
  // The encoder, unlike Embind's own conversion, copes with half of a surrogate pair.
  const encoded = files.map(({ name, text }) => ({ name, text: new TextEncoder().encode(text) }));
  engine.edit(encoded, workLimit);
  return advance(request);
}

function advance(request: RowRequest): Slice {
  const progress = engine.advance(sliceSteps);
  return progress.done ? { progress, outcome: outcome(request) } : { progress };
}

export const fileQuestions = { start, advance };
