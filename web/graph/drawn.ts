import { batch, effect, signal } from "@preact/signals";
import type { Drawing } from "./drawing";
import { picture, type TakenPicture } from "./picture";

export interface Drawn {
  picture: TakenPicture;
  drawing: Drawing;
}

/** The newest picture that has been laid out. */
export const drawn = signal<Drawn>();
/** Why the newest picture has no drawing. */
export const layoutFault = signal<string>();

/** A layout that holds up a newer one this long loses its worker. */
const patienceMs = 1500;

/** Layout has a worker of its own, so that it holds up neither the editor nor the engine. */
let worker: Worker | undefined;
let working: TakenPicture | undefined;
let patience: number | undefined;

const shapeOf = ({ graph, query }: TakenPicture): string =>
  JSON.stringify([graph, query.view.asTree]);

function finish(): void {
  clearTimeout(patience);
  working = patience = undefined;
}

function dismiss(): void {
  worker?.terminate();
  worker = undefined;
  finish();
}

function hire(): Worker {
  const hired = new Worker(new URL("./layout.worker.ts", import.meta.url), { type: "module" });
  hired.addEventListener("message", ({ data: drawing }: MessageEvent<Drawing>) => {
    const done = working;
    finish();
    if (done && done.topic === picture.peek()?.topic) drawn.value = { picture: done, drawing };
    update();
  });
  hired.addEventListener("error", (event) => {
    event.preventDefault();
    dismiss();
    batch(() => {
      layoutFault.value = event.message ?? "its script did not load";
      drawn.value = undefined;
    });
  });
  return hired;
}

function update(): void {
  const wanted = picture.peek();
  const before = drawn.peek();
  if (wanted === before?.picture) return;
  layoutFault.value = undefined;
  if (!wanted || wanted.graph.nodes.length === 0) {
    drawn.value = undefined;
  } else if (before && shapeOf(before.picture) === shapeOf(wanted)) {
    drawn.value = { picture: wanted, drawing: before.drawing };
  } else if (working) {
    patience ??= setTimeout(() => {
      dismiss();
      update();
    }, patienceMs);
  } else {
    working = wanted;
    worker ??= hire();
    worker.postMessage([wanted.graph, wanted.query.view.asTree]);
  }
}

effect(() => {
  void picture.value;
  update();
});
