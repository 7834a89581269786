import type { JSX } from "preact";
import type { Row } from "../../wasm";
import { Code } from "../editor/Code";
import { PlaceLink } from "../editor/PlaceLink";
import { selectAll, selection } from "../selection/selection";
import { Icon } from "../ui/Icon";
import { setOpen } from "./request";

function nameOf(row: Row): string {
  if (row.kind === "expression") return `line ${row.place.line}`;
  return row.kind === "field" ? `${row.owner}.${row.name}` : row.name;
}

/** A longer value shows its start until it is selected. */
const previewLength = 180;

function RowText({ row, selected }: { row: Row; selected: boolean }): JSX.Element {
  const isCut = !selected && row.value.length > previewLength;
  const value = isCut ? `${[...row.value].slice(0, previewLength).join("")}…` : row.value;
  if (row.kind === "expression") return <Code text={value} />;
  if (row.kind === "field") {
    return (
      <>
        <span class="token-type">{row.type}</span> {row.name}
        <span class="token-punctuation"> = </span>
        <Code text={value} />
      </>
    );
  }
  return (
    <>
      <span class="token-keyword">{row.kind === "class" ? "class" : "def"}</span> <b>{row.name}</b>
      <Code text={row.type} />
      {row.classes.length > 0 && <span class="muted"> : {row.classes.join(", ")}</span>}
    </>
  );
}

export function RowView({ row }: { row: Row }): JSX.Element {
  const field = row.kind === "field" ? row.name : "";
  const selected = selection.value.item === row.item && selection.value.field === field;
  const choose = (): void => {
    if (selected) {
      selectAll();
      return;
    }
    selection.value = { item: row.item, field, name: nameOf(row) };
    if (row.fieldCount > 0 && !row.open) setOpen(row.item, true);
  };
  return (
    <div class={`row is-${row.kind}`} data-selected={selected}>
      {row.fieldCount > 0 && (
        <button
          type="button"
          class="row-toggle"
          aria-label={`Fields of ${row.name}`}
          aria-expanded={row.open}
          onClick={() => setOpen(row.item, !row.open)}
        >
          <Icon name="down" />
        </button>
      )}
      <button type="button" class="row-text" aria-pressed={selected} onClick={choose}>
        <RowText row={row} selected={selected} />
      </button>
      <PlaceLink place={row.place} short />
    </div>
  );
}
