import { batch, effect, signal } from "@preact/signals";
import type { LookupQuery } from "../../wasm";
import { shown } from "../engine/runs";
import { sharingView } from "../selection/views";

/** A search for a lookup. It lasts until the engine answers, or the run changes. */
export const seek = signal<LookupQuery>();

effect(() => {
  void shown.value;
  seek.value = undefined;
});

/** Opens the table at the first lookup of a node. */
export function findInTable(node: number): void {
  batch(() => {
    sharingView.value = "table";
    seek.value = { first: 0, count: 1, collides: false, node };
  });
  // The focus brings the panel into view, from under an enlarged graph too.
  document.querySelector<HTMLElement>(".sharing-tools button")?.focus();
}

export function findCollision(first: number): void {
  seek.value = { first, count: 1, collides: true, node: 0 };
}
