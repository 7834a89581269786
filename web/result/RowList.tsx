import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { RowPage } from "../../wasm";
import { RowView } from "./RowView";
import { showRows } from "./request";
import { useVirtualRows } from "./useVirtualRows";

/** Draws the rows that are on screen, and asks for them as the list scrolls. */
export function RowList({ page }: { page: RowPage }): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualRows(scroller, page.rowCount);
  const visible = virtualizer.getVirtualItems();
  const first = visible[0]?.index ?? 0;
  const last = visible.at(-1)?.index ?? 0;
  useLayoutEffect(() => showRows(first, last), [first, last]);
  return (
    <div class="panel-body rows" ref={scroller}>
      <ul style={{ height: `${virtualizer.getTotalSize()}px` }}>
        {visible.map(({ index, start }) => {
          const row = page.rows[index - page.first];
          return (
            row && (
              <li
                key={index}
                ref={virtualizer.measureElement}
                data-index={index}
                aria-posinset={index + 1}
                aria-setsize={page.rowCount}
                style={{ top: `${start}px` }}
              >
                <RowView row={row} />
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
