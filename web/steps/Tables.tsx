import "./tables.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { StepTable } from "../../wasm";
import { Code } from "../editor/Code";
import { count } from "../ui/format";

const rowMarks: Record<string, string> = { hit: "found", rewritten: "this step's" };

function Table({ table }: { table: StepTable }): JSX.Element {
  const { title, columns, rows, first, rowCount, focus } = table;
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // Unlike scrollIntoView, this leaves the page where it is.
    const box = frame.current;
    const row = box?.querySelector("tbody")?.rows[Math.min(focus - first, rows.length - 1)];
    if (box && row) box.scrollTop = row.offsetTop - box.clientHeight / 2;
  }, [rows, focus, first]);
  const isWhole = rows.length === rowCount;
  return (
    <div class="step-table">
      <p>
        <b>{title}</b>{" "}
        {!isWhole && `${count(first + 1)}–${count(first + rows.length)} of ${count(rowCount)}`}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys scroll it */}
      <article ref={frame} tabIndex={0} aria-label={title}>
        {rowCount === 0 ? (
          <p class="muted">empty</p>
        ) : (
          <table aria-label={title}>
            <thead hidden={columns.length < 2}>
              <tr>
                {columns.map((column) => (
                  <th key={column}>{column}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ cells, mark }, index) => (
                <tr
                  key={first + index}
                  data-mark={mark || undefined}
                  title={rowMarks[mark] ?? mark}
                >
                  {cells.map((cell, column) => (
                    <td key={column}>
                      <Code text={cell} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </article>
    </div>
  );
}

/** The tables of a lab as they stand after a step. */
export function Tables({ tables }: { tables: StepTable[] }): JSX.Element {
  return (
    <div class="step-tables">
      {tables.map((table) => (
        <Table key={table.title} table={table} />
      ))}
    </div>
  );
}
