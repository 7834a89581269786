import type { ListQuery, Pool, RowPage, Summary } from "../../wasm";
import { engine } from "../engine/instance";

export interface RowRequest {
  list: ListQuery;
  first: number;
  count: number;
}

/** The rows on screen come with the summary: a second trip for them would often miss a frame. */
export interface Outcome {
  summary: Summary;
  pools: Pool[];
  rows: RowPage;
}

function rows({ list, first, count }: RowRequest): RowPage {
  return engine.rows(list, first, count);
}

/** What a run that has just ended tells the page unasked. */
export function outcome(request: RowRequest): Outcome {
  return { summary: engine.summary(), pools: engine.pools(), rows: rows(request) };
}

export const resultQuestions = { rows };
