import type { JSX } from "preact";
import type { Row } from "../../../wasm";
import { Code } from "../../editor/Code";
import type { Detail } from "../questions";
import { Reference } from "../Reference";
import { detailOf, reading, readMore, toggleExpanded } from "./detail";

interface PartProps {
  detail: Detail;
  part: number;
  path: string;
}

function PartName({ detail, part, path }: PartProps): JSX.Element {
  const expanded = reading.value.expanded.includes(path) && detail.parts.has(part);
  return (
    <span class="part" data-expanded={expanded}>
      <button
        type="button"
        class="part-name"
        aria-expanded={expanded}
        title={expanded ? "Show just the name" : "Write this shared part out here"}
        onClick={() => toggleExpanded(path, part)}
      >
        %{part}
      </button>
      {expanded && <Part detail={detail} part={part} path={path} />}
    </span>
  );
}

/** A value or one of its shared parts, with links to records and to other parts. */
export function Part({ detail, part, path }: PartProps): JSX.Element {
  const { pieces = [], isCut } = detail.parts.get(part) ?? {};
  return (
    <>
      {pieces.map((piece, index) => {
        if (piece.item) return <Reference key={index} item={piece.item} />;
        if (!piece.part) return <Code key={index} text={piece.text} />;
        return <PartName key={index} detail={detail} part={piece.part} path={`${path}/${index}`} />;
      })}
      {isCut && (
        <button type="button" class="row-action" onClick={() => readMore(part)}>
          … more
        </button>
      )}
    </>
  );
}

/** The value of the selected row. */
export function Value({ row }: { row: Row }): JSX.Element {
  const detail = detailOf(row);
  const pieces = detail?.parts.get(0)?.pieces ?? [];
  // The row brings an edit first. Only a long value waits for its detail, so as not to jump.
  const isCurrent =
    row.value.endsWith("…") || pieces.map(({ text }) => text).join("") === row.value;
  return detail && isCurrent ? (
    <Part detail={detail} part={0} path="0" />
  ) : (
    <Code text={row.value} />
  );
}
