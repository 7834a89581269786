import { batch, effect, signal } from "@preact/signals";
import { type NamedSelection, selection } from "../selection/selection";
import { documentNumber, type Scene, scene, setOpen, showRows } from "./request";

/** Where the reader is in a list: the row at its top, and the row that has the focus. */
export interface Spot {
  top: number;
  active: number;
}

interface Stop extends Spot {
  scene: Scene;
  selection?: NamedSelection;
}

const start: Spot = { top: 0, active: 0 };

/** The scenes that lead to the present one. */
export const trail = signal<Stop[]>([]);
/** The key of an item that waits for another to be compared with. */
export const pinned = signal("");
/** The list keeps `now` up to date. The next list starts at `next`, and takes the focus. */
export const spots: { now: Spot; next?: Spot } = { now: start };

effect(() => {
  void documentNumber.value;
  trail.value = [];
  pinned.value = "";
});

/** The name in a key such as "record R0". */
export function nameIn(key: string): string {
  return key.slice(key.indexOf(" ") + 1);
}

function arrive(stop: Stop): void {
  spots.next = stop;
  scene.value = stop.scene;
  if (stop.selection) selection.value = stop.selection;
  showRows(stop.top, stop.top);
}

function leaveFor(stop: Stop): void {
  trail.value = [...trail.value, { ...spots.now, scene: scene.value, selection: selection.value }];
  arrive(stop);
}

export function goTo(item: string): void {
  if (scene.value.only === item) return;
  batch(() => {
    setOpen(item, true);
    const chosen = { item, field: "", name: nameIn(item) };
    leaveFor({ ...start, scene: { filter: "", only: item }, selection: chosen });
  });
}

export function compareWithPinned(right: string): void {
  const comparison = { left: pinned.value, right, withEqual: false };
  batch(() => {
    pinned.value = "";
    leaveFor({ ...start, scene: { filter: "", only: "", comparison } });
  });
}

/** Returns to a stop of the trail. A link can open a scene with no trail; that leads to the list. */
export function goBack(index: number = trail.value.length - 1): void {
  batch(() => {
    const stop = trail.value[index] ?? { ...start, scene: { filter: "", only: "" } };
    trail.value = trail.value.slice(0, Math.max(index, 0));
    arrive(stop);
  });
}
