import "./pair.css";
import type { JSX } from "preact";
import type { Comparison, Row } from "../../wasm";
import { Code } from "../editor/Code";
import { isSelected, selectionOfSide, toggleSelection } from "./choice";
import { difference } from "./difference";
import { nameIn } from "./trail";

/** Equal stretches longer than this lose their middle until the side is selected. */
const contextLength = 120;
const changeLength = 400;

interface SideProps {
  item: string;
  field: string;
  /** Nothing when this side lacks the field. */
  value?: string;
  other?: string;
}

function shorten(text: string, length: number): string {
  const characters = [...text];
  if (characters.length <= length) return text;
  return [...characters.slice(0, length / 2), " … ", ...characters.slice(-length / 2)].join("");
}

function Side({ item, field, value, other }: SideProps): JSX.Element {
  if (value === undefined) return <span class="pair-side muted">no such field</span>;
  const chosen = selectionOfSide(item, field);
  const selected = isSelected(chosen);
  return (
    <button
      type="button"
      class="pair-side"
      tabIndex={-1}
      aria-pressed={selected}
      onClick={() => toggleSelection(chosen)}
    >
      {!field && <b>{nameIn(item)}</b>}
      {!field && value && " : "}
      {difference(value, other ?? value).map(({ text, differs }, index) => {
        const shown = selected ? text : shorten(text, differs ? changeLength : contextLength);
        const code = <Code key={index} text={shown} />;
        return differs ? <mark key={index}>{code}</mark> : code;
      })}
    </button>
  );
}

/** A field of two records side by side. The first row has their names and classes. */
export function PairView({ row, comparison }: { row: Row; comparison: Comparison }): JSX.Element {
  const left = row.change === "added" ? undefined : row.value;
  const right = row.change === "removed" ? undefined : row.other;
  return (
    <div class="pair" data-differs={row.change !== ""} data-heading={!row.name}>
      <span class="pair-field">
        <span class="token-type">{row.type}</span> {row.name}
      </span>
      <Side item={comparison.left} field={row.name} value={left} other={right} />
      <Side item={comparison.right} field={row.name} value={right} other={left} />
    </div>
  );
}
