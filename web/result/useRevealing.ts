import { useSignalEffect } from "@preact/signals";
import type { Virtualizer } from "@tanstack/virtual-core";
import { useRef } from "preact/hooks";
import { ask } from "../engine/answers";
import { shown } from "../engine/runs";
import { selection } from "../selection/selection";
import { made } from "./made";
import { rowRequest } from "./request";

/**
 * Scrolls a list to what the other panels point at: the selection, and the records of a statement
 * that the editor's cursor enters. `isPlaced` says that the list already starts where it should.
 */
export function useRevealing(
  virtualizer: Virtualizer<HTMLElement, HTMLElement>,
  isPlaced: boolean,
): void {
  const reveal = (firstRow: number, endRow: number): void => {
    const { range } = virtualizer;
    if (range && endRow > 0 && (endRow <= range.startIndex || firstRow > range.endIndex))
      virtualizer.scrollToIndex(firstRow, { align: "start" });
  };

  const statement = useRef(made.peek()?.place.utf16Begin);
  useSignalEffect(() => {
    const { place, firstRow = 0, endRow = 0 } = made.value ?? {};
    if (statement.current !== place?.utf16Begin) reveal(firstRow, endRow);
    statement.current = place?.utf16Begin;
  });

  const revealed = useRef(isPlaced ? selection.peek() : undefined);
  useSignalEffect(() => {
    const { item, field } = selection.value;
    const isNew = revealed.current?.item !== item || revealed.current.field !== field;
    revealed.current = selection.value;
    const [run, { list, comparison }] = [shown.peek(), rowRequest.peek()];
    if (!isNew || !item || !run || comparison) return;
    const scrolled = virtualizer.scrollElement?.scrollTop;
    ask(run, (remote) => remote.rowOf(list, item, field)).then(
      // A late answer must not undo the user's own scrolling.
      (row = -1) => virtualizer.scrollElement?.scrollTop === scrolled && reveal(row, row + 1),
      // The engine's death is reported where runs are.
      () => {},
    );
  });
}
