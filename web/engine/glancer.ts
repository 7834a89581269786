// A browser paints a keystroke before it delivers any message, so a worker's answer is always a
// frame late, however quick. A second engine, on the page's own thread, covers that frame.

import { effect, type Signal } from "@preact/signals";
import { labOfFile } from "../../wasm/labs";
import { readAhead } from "../files/disk";
import { input } from "../files/input";
import { normalise } from "../files/paths";
import { changesSince, type Input } from "../files/program";
import { fileQuestions } from "../files/questions";
import { rowRequest } from "../result/request";
import { afterPaint } from "./answers";
import type { Run } from "./evaluator";
import { load, loadOtherLabs } from "./instance";
import { latest } from "./runs";

/** Together these keep a glance to a few milliseconds. */
const workLimit = 100_000;
const longestText = 20_000;
const mostRecords = 500;
const mostIncludedBytes = 1_000_000;
/** A longer change is a paste, which may be another program altogether. */
const longestEdit = 40;

let given: Input | undefined;
let isBroken = false;
/** The document of which this engine has seen the last sound text, as marking changes needs. */
let documentInStep: number | undefined;

function lengthOf({ texts }: Input): number {
  return [...texts.values()].reduce((sum, text) => sum + text.length, 0);
}

/** Gives nothing for a program that is not small, or that includes a file which is not at hand. */
function evaluateHere(wanted: Input): Run | undefined {
  if (isBroken || lengthOf(wanted) > longestText) return undefined;
  const [program, request] = [{ ...wanted, workLimit }, rowRequest.peek()];
  const changes = changesSince(given, program);
  given = program;
  // An engine that throws may have left its memory in any state.
  isBroken = true;
  const { outcome } = fileQuestions.start(changes, workLimit, request);
  isBroken = false;
  // The engine has taken such a file as empty, so it has to start afresh.
  if (outcome?.files.unreadable.length) given = undefined;
  const isWhole =
    given &&
    outcome?.files.missing.length === 0 &&
    !outcome.summary.problems.some(({ code }) => code.startsWith("limit-"));
  return isWhole ? { program, request, ...outcome } : undefined;
}

let otherLabs: Promise<void> | undefined;

/** Fetches what this engine needs for a run of the worker's. False if that run is not small. */
async function prepareFor({ program, summary, files, work }: Run): Promise<boolean> {
  if (work > workLimit || summary.recordCount > mostRecords) return false;
  const included = files.read
    .map((path) => program.shelf.get(normalise(path)))
    .filter((content) => content instanceof Blob);
  if (included.reduce((sum, { size }) => sum + size, 0) > mostIncludedBytes) return false;
  if (labOfFile(program.setup.main) !== "records") {
    otherLabs ??= loadOtherLabs();
    await otherLabs;
  }
  await Promise.all(included.map(readAhead));
  return true;
}

const isInStep = (): boolean => documentInStep === rowRequest.peek().document;

export async function startGlancing(glance: Signal<Run | undefined>): Promise<void> {
  await load();

  // The worker tries a document first, so that only edits of a small program come here unseen.
  effect(() => {
    const run = latest.value;
    if (!run || run.summary.errorCount > 0 || isInStep()) return;
    afterPaint()
      .then(() => prepareFor(run))
      .then((isSmall) => {
        if (isSmall && run.program.texts === input.peek().texts && !isInStep())
          documentInStep = evaluateHere(run.program)?.request.document;
      })
      // Results then come from the worker, as those of large programs do.
      .catch(() => {});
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
