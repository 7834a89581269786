import type { Row } from "../../wasm";
import { type NamedSelection, selectAll, selection } from "../selection/selection";
import { setOpen } from "./request";
import { compareWithPinned, nameIn, pinned } from "./trail";

export function selectionOf({ kind, item, owner, name, place }: Row): NamedSelection {
  if (kind === "field") return { item, field: name, name: `${owner}.${name}` };
  return { item, field: "", name: kind === "expression" ? `line ${place.line}` : name };
}

/** One side of a row in a comparison. */
export function selectionOfSide(item: string, field: string): NamedSelection {
  return { item, field, name: field ? `${nameIn(item)}.${field}` : nameIn(item) };
}

export function isSelected({ item, field }: NamedSelection): boolean {
  return item !== "" && selection.value.item === item && selection.value.field === field;
}

export function toggleSelection(chosen: NamedSelection): void {
  if (isSelected(chosen)) selectAll();
  else selection.value = chosen;
}

export function choose(row: Row): void {
  if (row.kind === "dump" || (row.kind === "line" && row.name.startsWith("(heading)"))) return;
  const isComparable = row.kind === "record" || row.kind === "class";
  if (isComparable && pinned.value && pinned.value !== row.item) {
    compareWithPinned(row.item);
    return;
  }
  const chosen = selectionOf(row);
  if (!isSelected(chosen) && row.fieldCount > 0 && !row.open) setOpen(row.item, true);
  toggleSelection(chosen);
}
