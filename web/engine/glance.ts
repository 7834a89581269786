import { effect, signal } from "@preact/signals";
import { afterPaint } from "./answers";
import type { Run } from "./evaluator";
import { delay, latest } from "./runs";

/**
 * The result of the newest edit, from when it is made until the worker's run of it ends. Only a
 * small program without errors has one, and nothing can be asked about it.
 */
export const glance = signal<Run>();

let isLoaded = false;

effect(() => {
  const [run] = [latest.value, delay.value];
  glance.value = undefined;
  if (!run || isLoaded) return;
  isLoaded = true;
  // Without it, each result comes a frame later and nothing else is lost.
  afterPaint()
    .then(() => import("./glancer"))
    .then(({ startGlancing }) => startGlancing(glance))
    .catch(() => {});
});
