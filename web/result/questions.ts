import type {
  BitLayout,
  ChangeCounts,
  Comparison,
  ListQuery,
  Made,
  PartText,
  RowPage,
  Summary,
} from "../../wasm";
import type { Cursor } from "../editor/marks";
import { engine } from "../engine/instance";
import { forgetPrintout, printoutBlocks, printoutFile } from "./printout/questions";

export interface RowRequest {
  list: ListQuery;
  /** Takes the place of the list. */
  comparison?: Comparison;
  first: number;
  count: number;
  /** Changes are marked between runs that have the same number here. */
  document: number;
}

/** The rows on screen come with the summary: a second trip for them would often miss a frame. */
export interface Outcome {
  summary: Summary;
  changes: ChangeCounts;
  rows: RowPage;
}

export interface DetailRequest {
  item: string;
  field: string;
  /** The bit layout is of the page that holds this bit. */
  bit: number;
  /** The parts of the value that are wanted, and how many bytes of each. */
  rooms: Map<number, number>;
}

export interface Detail {
  sharedCount: number;
  parts: Map<number, PartText>;
  bits: BitLayout;
}

function rows({ list, comparison, first, count }: RowRequest): RowPage {
  return comparison ? engine.pairs(comparison, first, count) : engine.rows(list, first, count);
}

function made({ list, first, count }: RowRequest, { file, utf16Offset }: Cursor): Made {
  return engine.made(list, file, utf16Offset, first, count);
}

/** -1 when it is not listed. */
function rowOf(list: ListQuery, item: string, field: string): number {
  return engine.rowOf(list, item, field);
}

function detail({ item, field, bit, rooms }: DetailRequest): Detail {
  return {
    sharedCount: engine.sharedCount(item, field),
    parts: new Map(
      [...rooms].map(([part, room]) => [part, engine.partText(item, field, part, room)]),
    ),
    bits: engine.bitLayout(item, field, bit),
  };
}

/** What a run that has just ended tells the page unasked. */
export function outcome(request: RowRequest): Outcome {
  forgetPrintout();
  const changes = engine.noteChanges(request.document, request.list.withIncluded);
  return { summary: engine.summary(), changes, rows: rows(request) };
}

export const resultQuestions = { rows, rowOf, made, detail, printoutBlocks, printoutFile };
