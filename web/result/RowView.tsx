import type { JSX } from "preact";
import type { Row } from "../../wasm";
import { Code } from "../editor/Code";
import { PlaceLink } from "../editor/PlaceLink";
import { counted } from "../ui/format";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { choose, isSelected, selectionOf } from "./choice";
import { made } from "./made";
import { Reference } from "./Reference";
import { setOpen } from "./request";
import { pinned } from "./trail";
import { Value } from "./value/Value";

const Below = lazy(() => import("./value/Below").then((module) => module.Below));

/** A longer value shows its start until it is selected. */
const previewLength = 180;

function preview(value: string): string {
  const characters = value.length > previewLength ? [...value] : [];
  return characters.length > previewLength
    ? `${characters.slice(0, previewLength).join("")}…`
    : value;
}

interface Props {
  row: Row;
  selected: boolean;
}

function Heading({ row: { kind, name, type, classes }, selected }: Props): JSX.Element {
  const links = (): (JSX.Element | string)[] =>
    classes.flatMap((one, index) => [
      index > 0 ? ", " : "",
      <Reference key={index} item={`class ${one}`} />,
    ]);
  return (
    <>
      <span class="token-keyword">{kind === "class" ? "class" : "def"}</span> <b>{name}</b>
      <Code text={type} />
      {classes.length > 0 && (
        <span class="muted"> : {selected ? links() : classes.join(", ")}</span>
      )}
    </>
  );
}

function RowText({ row, selected }: Props): JSX.Element {
  if (row.kind === "dump") return <>{row.value}</>;
  if (row.kind === "line") return <Code text={selected ? row.value : preview(row.value)} />;
  if (row.kind === "record" || row.kind === "class")
    return <Heading row={row} selected={selected} />;
  const value = selected ? <Value row={row} /> : <Code text={preview(row.value)} />;
  if (row.kind === "expression") return value;
  return (
    <>
      <span class="token-type">{row.type}</span> {row.name}
      <span class="token-punctuation"> = </span>
      {value}
    </>
  );
}

function Remarks({ row, selected }: Props): JSX.Element {
  const pin = (): void => {
    pinned.value = row.item;
  };
  const isComparable = row.kind === "record" || row.kind === "class";
  return (
    <>
      {row.other ? (
        <span class="row-remark" title={`Before the last edit: ${row.other}`}>
          was <s>{row.other}</s>
        </span>
      ) : (
        row.change && <span class="row-unseen">{row.change}</span>
      )}
      {row.kind === "line" && row.type && (
        <span class="row-remark" title={row.type}>
          {row.type}
        </span>
      )}
      {row.sharedCount > 0 && !selected && (
        <span class="row-remark is-shared">{counted(row.sharedCount, "shared part")}</span>
      )}
      {row.hiddenFields > 0 && (
        <span class="row-remark">{counted(row.hiddenFields, "field")} hidden</span>
      )}
      {selected && isComparable && pinned.value !== row.item && (
        <button type="button" class="row-action" onClick={pin}>
          Compare
        </button>
      )}
    </>
  );
}

export function RowView({ row }: { row: Row }): JSX.Element {
  const selected = isSelected(selectionOf(row));
  const click = ({ target }: MouseEvent): void => {
    const isSelectingText =
      getSelection()?.isCollapsed === false && getSelection()?.containsNode(target as Node, true);
    if (!(target as Element).closest("button") && !isSelectingText) choose(row);
  };
  return (
    <div
      class={`row is-${row.kind}`}
      data-selected={selected}
      data-change={row.change || undefined}
      data-made={row.kind !== "field" && made.value?.keys.includes(row.item)}
    >
      {/* biome-ignore lint/a11y: the tree that holds the row takes the keys */}
      <div class="row-line" onClick={click}>
        {row.fieldCount > 0 && (
          <button
            type="button"
            class="row-toggle"
            tabIndex={-1}
            aria-label={`Fields of ${row.name}`}
            aria-expanded={row.open}
            onClick={() => setOpen(row.item, !row.open)}
          >
            <Icon name="down" />
          </button>
        )}
        {row.kind === "dump" && <span class="row-tag">{row.name}</span>}
        <span class="row-text">
          <RowText row={row} selected={selected} />
        </span>
        <Remarks row={row} selected={selected} />
        <PlaceLink place={row.place} short />
      </div>
      {selected && row.value && row.kind !== "line" && <Below row={row} />}
    </div>
  );
}
