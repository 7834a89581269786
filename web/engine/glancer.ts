// A browser paints a keystroke before it delivers any message, so a worker's answer is always a
// frame late, however quick. A second engine, on the page's own thread, covers that frame.

import { effect, type Signal } from "@preact/signals";
import { labOfFile } from "../../wasm/labs";
import { input } from "../files/input";
import { changesSince, type Input } from "../files/program";
import { fileQuestions } from "../files/questions";
import { rowRequest } from "../result/request";
import { afterPaint } from "./answers";
import type { Run } from "./evaluator";
import { load } from "./instance";
import { latest } from "./runs";

/** Together these keep a glance to a few milliseconds. */
const workLimit = 50_000;
const longestText = 20_000;
const mostRecords = 500;
/** A longer change is a paste, which may be another program altogether. */
const longestEdit = 40;

/** Reading a library's file would block the page. */
const shelf: Input["shelf"] = new Map();

let given: Input | undefined;
let isBroken = false;
/** The document of which this engine has seen the last sound text, as marking changes needs. */
let documentInStep: number | undefined;

function lengthOf({ texts }: Input): number {
  return [...texts.values()].reduce((sum, text) => sum + text.length, 0);
}

/** Gives nothing for a program that is not small, includes a library, or is not for Records. */
function evaluateHere(wanted: Input): Run | undefined {
  if (isBroken || lengthOf(wanted) > longestText || labOfFile(wanted.setup.main) !== "records")
    return undefined;
  const { setup, texts } = wanted;
  const [program, request] = [{ setup, texts, shelf, workLimit }, rowRequest.peek()];
  const changes = changesSince(given, program);
  given = program;
  // An engine that throws may have left its memory in any state.
  isBroken = true;
  const { outcome } = fileQuestions.start(changes, workLimit, request);
  isBroken = false;
  const isWhole =
    outcome?.files.missing.length === 0 &&
    !outcome.summary.problems.some(({ code }) => code.startsWith("limit-"));
  return isWhole ? { program, request, ...outcome } : undefined;
}

const isInStep = (): boolean => documentInStep === rowRequest.peek().document;

export async function startGlancing(glance: Signal<Run | undefined>): Promise<void> {
  await load();

  // The worker tries a document first, so that only edits of a small program come here unseen.
  effect(() => {
    const run = latest.value;
    if (!run || run.summary.errorCount > 0 || isInStep()) return;
    if (run.files.read.length > run.program.texts.size || run.summary.recordCount > mostRecords)
      return;
    void afterPaint().then(() => {
      if (run.program.texts === input.peek().texts && !isInStep())
        documentInStep = evaluateHere(run.program)?.request.document;
    });
  });

  input.subscribe((edited) =>
    // By then the editor has moved the cursor, and the frame has not begun.
    queueMicrotask(() => {
      if (!isInStep() || edited !== input.peek()) return;
      const isTyped = given && Math.abs(lengthOf(edited) - lengthOf(given)) <= longestEdit;
      const run = isTyped ? evaluateHere(edited) : undefined;
      if (!run) documentInStep = undefined;
      glance.value = run?.summary.errorCount === 0 ? run : undefined;
    }),
  );
}
