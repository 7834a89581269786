import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Comparison, Row, RowPage } from "../../wasm";
import { lazy } from "../ui/lazy";
import { choose, isSelected, selectionOf, selectionOfSide, toggleSelection } from "./choice";
import { RowView } from "./RowView";
import { scene, setOpen, showRows } from "./request";
import { goBack, pinned, spots } from "./trail";
import { useRevealing } from "./useRevealing";
import { useVirtualRows } from "./useVirtualRows";

const PairView = lazy(() => import("./PairView").then((module) => module.PairView));

interface Props {
  page: RowPage;
  comparison?: Comparison;
}

/** Does what a key means for a row. Gives the row to go to, or nothing for any other key. */
function pressOnRow(
  key: string,
  row: Row,
  index: number,
  comparison?: Comparison,
): number | undefined {
  const isChoice = key === "Enter" || key === " ";
  const [isLeft, isRight] = [key === "ArrowLeft", key === "ArrowRight"];
  if (!isChoice && !isLeft && !isRight) return undefined;
  if (comparison) {
    const takesRight = row.change === "added" || (isRight && row.change !== "removed");
    toggleSelection(selectionOfSide(takesRight ? comparison.right : comparison.left, row.name));
  } else if (isChoice) {
    choose(row);
  } else if (row.kind === "field" && isLeft) {
    return index - row.position;
  } else if (row.fieldCount > 0 && row.open !== isRight) {
    setOpen(row.item, isRight);
  } else if (row.open) {
    return index + 1;
  }
  return index;
}

/** Draws the rows that are on screen as a tree, and asks for them as the list scrolls. */
export function RowList({ page, comparison }: Props): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const [landing] = useState(spots.next);
  const [wanted, setActive] = useState(landing?.active ?? 0);
  const active = Math.min(wanted, page.rowCount - 1);
  const takesFocus = useRef(!!landing);
  const virtualizer = useVirtualRows(scroller, {
    count: page.rowCount,
    rowPixels: 26,
    overscan: 4,
    kept: active,
  });
  const visible = virtualizer.getVirtualItems();
  const { startIndex = landing?.top ?? 0, endIndex = startIndex } = virtualizer.range ?? {};
  // The active row keeps the focus, and so must stay when its page has gone.
  const activeRow = useRef<{ index: number; row?: Row }>({ index: active });
  const { index: keptIndex, row: keptRow } = activeRow.current;
  const rowAt = (index: number): Row | undefined =>
    page.rows[index - page.first] ?? (index === keptIndex ? keptRow : undefined);
  activeRow.current = { index: active, row: rowAt(active) };
  const topRow = rowAt(startIndex);
  spots.now = { top: startIndex, active };

  useLayoutEffect(() => {
    spots.next = undefined;
    if (landing?.top) virtualizer.scrollToIndex(landing.top, { align: "start" });
  }, [landing, virtualizer]);
  useLayoutEffect(() => showRows(startIndex, endIndex), [startIndex, endIndex]);
  useLayoutEffect(() => {
    const element =
      takesFocus.current && scroller.current?.querySelector<HTMLElement>('li[tabindex="0"]');
    if (!element) return;
    takesFocus.current = false;
    element.focus({ preventScroll: true });
  });

  useRevealing(virtualizer, !!landing);

  const press = (event: KeyboardEvent): void => {
    const { key, altKey, ctrlKey, metaKey, target } = event;
    if (altKey || ctrlKey || metaKey) return;
    if (key === "Escape") pinned.value = "";
    if (key === "Backspace" && (scene.value.only || comparison)) goBack();
    if (!(target instanceof HTMLLIElement)) return;
    const screen = Math.max(endIndex - startIndex - 1, 1);
    const moves: Record<string, number> = {
      ArrowUp: active - 1,
      ArrowDown: active + 1,
      PageUp: active - screen,
      PageDown: active + screen,
      Home: 0,
      End: page.rowCount - 1,
    };
    const row = rowAt(active);
    const next = moves[key] ?? (row && pressOnRow(key, row, active, comparison));
    if (next === undefined) return;
    event.preventDefault();
    const index = Math.min(Math.max(next, 0), page.rowCount - 1);
    if (index === active) return;
    takesFocus.current = true;
    setActive(index);
    virtualizer.scrollToIndex(index);
  };

  return (
    <div class="panel-body rows" ref={scroller} tabIndex={-1}>
      {topRow?.kind === "field" && (
        <div class="rows-owner" aria-hidden="true">
          <b>{topRow.owner}</b>
        </div>
      )}
      <ul
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA allows it on a list
        role="tree"
        aria-label={comparison ? "Comparison" : "Results"}
        style={{ height: `${virtualizer.getTotalSize()}px` }}
        onKeyDown={press}
      >
        {visible.map(({ index, start }) => {
          const row = rowAt(index);
          return (
            (row || index === active) && (
              <li
                key={index}
                ref={virtualizer.measureElement}
                role="treeitem"
                tabIndex={index === active ? 0 : -1}
                data-index={index}
                aria-level={row?.kind === "field" ? 2 : 1}
                aria-posinset={row?.position}
                aria-setsize={row?.siblingCount}
                aria-expanded={row?.fieldCount ? row.open : undefined}
                aria-selected={row?.item ? isSelected(selectionOf(row)) : undefined}
                style={{ top: `${start}px` }}
                onFocusIn={() => setActive(index)}
              >
                {row &&
                  (comparison ? (
                    <PairView row={row} comparison={comparison} />
                  ) : (
                    <RowView row={row} />
                  ))}
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
