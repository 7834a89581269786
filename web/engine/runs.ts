import { batch, computed, signal } from "@preact/signals";
import type { Progress, Summary } from "../../wasm";
import { local } from "../documents/storage";
import { awaitsPacks, packFolder } from "../files/packs";
import type { Input } from "../files/program";
import { Evaluator, type Run } from "./evaluator";

/** A step takes about 20 ns, so a runaway program ends in under a second. */
const firstWorkLimit = 30_000_000;
export const workLimitFactor = 10;
export const maxWorkLimit = firstWorkLimit * workLimitFactor ** 3;
/** A run that ends sooner never shows its progress. */
const slowMs = 200;
/** Holds the fingerprint of a slow run until it ends, so that a reload does not start it again. */
const unfinishedKey = "dagfold.unfinished";

/** Why the text has no result yet. */
export type Delay =
  | { kind: "running"; progress: Progress; workLimit: number }
  | { kind: "fetching" }
  | { kind: "stopped" }
  | { kind: "held" }
  | { kind: "crashed"; reason: string };

export const live = new Evaluator(revive);
export const delay = signal<Delay>();
/** The newest run that ended: its problems are the ones to show. */
export const latest = signal<Run>();
/** The run whose results are on show: the latest, unless its errors left it with nothing. */
export const shown = signal<Run>();
export const stale = computed(
  (): boolean => !!shown.value && (shown.value !== latest.value || !!delay.value),
);

let input: Input;
let workLimit = firstWorkLimit;
let slowTimer: number | undefined;
let revived: Input | undefined;

function fingerprint({ setup, texts }: Input): string {
  return JSON.stringify([setup, ...texts]);
}

/** Classes alone do not replace values and records: an error usually leaves them standing. */
function substance({ expressionCount, recordCount, classCount, lineCount }: Summary): number {
  return expressionCount + recordCount + lineCount > 0 ? 2 : Math.min(classCount, 1);
}

function finish(run: Run): void {
  const before = shown.value?.summary;
  const replaces =
    !before || run.summary.errorCount === 0 || substance(run.summary) >= substance(before);
  batch(() => {
    delay.value = undefined;
    latest.value = run;
    if (replaces) shown.value = run;
  });
  local.remove(unfinishedKey);
}

function cancelSlowTimer(): void {
  clearTimeout(slowTimer);
  slowTimer = undefined;
}

/** Evaluates the files in place of whatever is running. */
export async function evaluate(newInput: Input = input): Promise<void> {
  input = newInput;
  cancelSlowTimer();
  const program = { ...input, workLimit };
  let running: Delay | undefined;
  const report = (progress: Progress): void => {
    running = { kind: "running", progress, workLimit };
    if (delay.value?.kind === "running") delay.value = running;
    slowTimer ??= setTimeout(() => {
      local.write(unfinishedKey, fingerprint(input));
      delay.value = running;
    }, slowMs);
  };
  const outcome = await live.run(program, report).catch((error: Error) => error);
  if (!outcome) return;
  cancelSlowTimer();
  if (outcome instanceof Error) delay.value = { kind: "crashed", reason: outcome.message };
  // The pack's arrival changes the input, which starts the next run.
  else if (program.setup.includeFolders.includes(packFolder) && awaitsPacks(outcome.files.missing))
    delay.value = { kind: "fetching" };
  else finish(outcome);
}

/** Restarts an engine that died between runs, but only once for a text, so that it cannot loop. */
function revive(reason: Error): void {
  if (revived === input) delay.value = { kind: "crashed", reason: reason.message };
  else void evaluate();
  revived = input;
}

/** Starts afresh on another document, unless that very text was left running before. */
export function evaluateDocument(newInput: Input): void {
  workLimit = firstWorkLimit;
  batch(() => {
    latest.value = shown.value = delay.value = undefined;
  });
  if (local.read(unfinishedKey) === fingerprint(newInput)) {
    input = newInput;
    stop("held");
  } else {
    void evaluate(newInput);
  }
}

export function stop(kind: "stopped" | "held" = "stopped"): void {
  cancelSlowTimer();
  live.stop();
  delay.value = { kind };
}

export function raiseWorkLimit(): void {
  workLimit = Math.min(workLimit * workLimitFactor, maxWorkLimit);
  void evaluate();
}
