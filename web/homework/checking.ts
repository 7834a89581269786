import { effect } from "@preact/signals";
import type { Verdict } from "../../wasm";
import { ask } from "../engine/answers";
import type { Run } from "../engine/evaluator";
import { delay, latest } from "../engine/runs";
import { input } from "../files/input";
import { packFolder, packHolding } from "../files/packs";
import type { Exercise } from "./exercise";

/** The run of the text as it stands, which has fetched any pack. Nothing if it was stopped. */
function currentRun(): Promise<Run | undefined> {
  return new Promise((resolve) => {
    effect(function (this: { dispose(): void }) {
      const [run, wanted, why] = [latest.value, input.value, delay.value?.kind];
      const isCurrent = run?.program.texts === wanted.texts && run.program.shelf === wanted.shelf;
      if (why === "running" || why === "fetching" || (!why && !isCurrent)) return;
      this.dispose();
      resolve(why ? undefined : run);
    });
  });
}

const notRunning = "The engine is not running. Run the program, then check again.";

/** `text` is a whole main file. */
export async function check(exercise: Exercise, text: string): Promise<Verdict> {
  // An edit can overtake a question.
  for (let attempts = 0; attempts < 3; attempts++) {
    const run = await currentRun();
    if (!run) break;
    const shelf = new Map([...run.program.shelf].filter(([path]) => packHolding(path)));
    const verdict = await ask(run, (remote) =>
      remote.checkAnswer(exercise, text, { folder: packFolder, shelf }),
    ).catch(() => undefined);
    if (verdict) return verdict;
  }
  return { fault: notRunning, findings: [] };
}
