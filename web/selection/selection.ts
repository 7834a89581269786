import { computed, effect, signal } from "@preact/signals";
import type { Selection } from "../../wasm";
import { follow } from "../engine/answers";
import { latest, stale } from "../engine/runs";
import type { Picture } from "../graph/questions";

export interface NamedSelection extends Selection {
  /** What the panels call it. */
  name: string;
  /** One bit of a `bits` field, counted from the lowest. */
  bit?: number;
}

const everything: NamedSelection = { item: "", field: "", name: "" };

/** What Graph and Sharing describe. It is held by name, so it outlives edits. */
export const selection = signal(everything);

export function selectAll(): void {
  selection.value = everything;
}

const answer = follow(selection, (remote, asked) => remote.picture(asked), {
  // Laying out a graph takes longer than the result, which should be painted first.
  pace: () => new Promise(requestAnimationFrame),
});

/** The last picture there was: it stays while an error hides what is selected. */
export const picture = signal<Picture>();
export const pictureIsStale = computed((): boolean => stale.value || answer.value?.value === null);

effect(() => {
  const found = answer.value?.value;
  if (found !== null) picture.value = found;
  else if (latest.peek()?.summary.errorCount === 0) selectAll();
});
