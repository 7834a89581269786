import { signal } from "@preact/signals";
import type { Selection } from "../../wasm";

export interface NamedSelection extends Selection {
  /** What the panels call it. */
  name: string;
  /** One bit of a `bits` field, counted from the lowest. */
  bit?: number;
}

const everything: NamedSelection = { item: "", field: "", name: "" };

/** What the panels describe. It is held by name, so it outlives edits. */
export const selection = signal(everything);

export function selectAll(): void {
  selection.value = everything;
}
