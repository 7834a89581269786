import "./value.css";
import type { JSX } from "preact";
import type { Row } from "../../../wasm";
import { count, counted } from "../../ui/format";
import { selectionOf } from "../choice";
import type { Detail } from "../questions";
import { Bits } from "./Bits";
import { detailOf, listMoreParts, reading } from "./detail";
import { Part } from "./Value";

function SharedParts({ detail }: { detail: Detail }): JSX.Element {
  const listed = Math.min(reading.value.listedParts, detail.sharedCount);
  return (
    <div class="row-below parts">
      <p>
        Too long to write out. {counted(detail.sharedCount, "shared part is", "shared parts are")}{" "}
        named once:
      </p>
      {Array.from({ length: listed }, (_, index) => index + 1).map((part) => (
        <div class="part-definition" key={part}>
          <b>%{part}</b>
          <span class="token-punctuation"> = </span>
          <Part detail={detail} part={part} path={`${part}`} />
        </div>
      ))}
      {listed < detail.sharedCount && (
        <button type="button" class="row-action" onClick={listMoreParts}>
          {count(detail.sharedCount - listed)} more
        </button>
      )}
    </div>
  );
}

/** A row that the reader has just chosen has the focus, and grows: it should not grow out of sight. */
function revealOnChoice(element: HTMLElement | null): void {
  const row = element?.closest("li:focus-within");
  requestAnimationFrame(() => row?.scrollIntoView({ block: "nearest" }));
}

/** What stands under the selected value: its bit layout, and its shared parts. */
export function Below({ row }: { row: Row }): JSX.Element | null {
  const detail = detailOf(row);
  const hasBits = !!detail && detail.bits.groups.length > 0;
  if (!detail || (!hasBits && detail.sharedCount === 0)) return null;
  return (
    <div ref={revealOnChoice}>
      {hasBits && <Bits layout={detail.bits} whole={selectionOf(row)} />}
      {detail.sharedCount > 0 && <SharedParts detail={detail} />}
    </div>
  );
}
