import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { labOfFile } from "../../wasm/labs";
import type { Remote } from "./connection";
import { Evaluator, type Run } from "./evaluator";
import { loadRest, rest } from "./rest";
import { live, shown, stale } from "./runs";

/** A second worker, started only when someone browses a result that `live` has moved on from. */
let spare: { run: Run; evaluator: Evaluator; ready: Promise<unknown> } | undefined;

effect(() => {
  const wanted = stale.value ? shown.value : undefined;
  if (spare && spare.run !== wanted) {
    spare.evaluator.stop();
    spare = undefined;
  }
});

/** Gives nothing when no engine has the run, as when a newer one is about to replace it. */
export async function ask<T>(
  run: Run,
  question: (remote: Remote) => Promise<T>,
  needsRest: boolean = true,
): Promise<T | undefined> {
  if (needsRest && !rest && labOfFile(run.program.setup.main) === "records")
    await afterPaint().then(loadRest);
  if (live.holds(run.program)) return live.ask(question);
  if (!stale.peek() || run !== shown.peek()) return undefined;
  if (!spare) {
    const evaluator = new Evaluator();
    spare = { run, evaluator, ready: evaluator.run(run.program) };
  }
  const { evaluator, ready } = spare;
  await ready;
  return evaluator.ask(question);
}

/** A pace for what should not compete with the result for its frame. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

export interface Answer<Query, Value> {
  run: Run;
  query: Query;
  value: Value;
}

interface Timing<Query, Value> {
  /** Gives the answer at once where the run brought it along. */
  known?: (run: Run, query: Query) => Value | undefined;
  /** Delays each question. */
  pace?: () => Promise<unknown>;
  /** False when the first part of the engine can answer. */
  needsRest?: boolean;
}

/**
 * Keeps the answer to a query about the shown run up to date. One question is in flight at a time,
 * and the old answer stays until the new one comes.
 */
export function follow<Query, Value>(
  query: ReadonlySignal<Query>,
  question: (remote: Remote, query: Query) => Promise<Value>,
  { known, pace, needsRest }: Timing<Query, Value>,
): ReadonlySignal<Answer<Query, Value> | undefined> {
  const answer = signal<Answer<Query, Value>>();
  const changes = signal(0);
  let asking = false;

  async function refresh(run: Run, asked: Query, wasStale: boolean): Promise<void> {
    const before = answer.peek();
    asking = true;
    await pace?.();
    const value = await ask(run, (remote) => question(remote, asked), needsRest).catch(
      () => undefined,
    );
    asking = false;
    if (value !== undefined && answer.peek() === before && shown.peek())
      answer.value = { run, query: asked, value };
    if (run !== shown.peek() || asked !== query.peek() || wasStale !== stale.peek())
      changes.value++;
  }

  effect(() => {
    const [run, asked, isStale] = [shown.value, query.value, stale.value, changes.value];
    const old = answer.peek();
    if (old && old.run === run && old.query === asked) return;
    const value = run && known?.(run, asked);
    if (!run) answer.value = undefined;
    else if (value !== undefined) answer.value = { run, query: asked, value };
    else if (!asking) void refresh(run, asked, isStale);
  });
  return answer;
}
