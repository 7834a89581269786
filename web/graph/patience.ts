import type { ReadonlySignal } from "@preact/signals";
import { type Answer, afterPaint, follow } from "../engine/answers";
import type { Remote } from "../engine/connection";
import type { Run } from "../engine/evaluator";
import { shown } from "../engine/runs";

const quickMs = 25;
const pauseMs = 300;

/**
 * As `follow`, for questions that may hold the engine for long. After a slow one, the first about
 * the next run waits for a pause in typing. A query that is not `wanted` gives null, and needs no
 * engine.
 */
export function followPatiently<Query, Value>(
  query: ReadonlySignal<Query>,
  question: (remote: Remote, query: Query) => Promise<Value>,
  isWanted: (query: Query, run: Run) => boolean = () => true,
): ReadonlySignal<Answer<Query, Value | null> | undefined> {
  let askedRun: unknown;
  let slowestMs = 0;

  async function pace(): Promise<void> {
    if (askedRun === shown.peek()) return;
    await afterPaint();
    if (slowestMs > quickMs) await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }

  async function timed(remote: Remote, asked: Query): Promise<Value> {
    if (askedRun !== shown.peek()) [askedRun, slowestMs] = [shown.peek(), 0];
    const startMs = performance.now();
    const value = await question(remote, asked);
    slowestMs = Math.max(slowestMs, performance.now() - startMs);
    return value;
  }

  return follow<Query, Value | null>(query, timed, {
    pace,
    known: (run, asked) => (isWanted(asked, run) ? undefined : null),
  });
}
