import { createBirpc } from "birpc";
import {
  createEngine,
  type Engine,
  type ListQuery,
  type Pool,
  type Progress,
  type RowPage,
  type Selection,
  type Sharing,
  type SourceFile,
  type Summary,
} from "../../wasm";
import type { Drawing } from "../graph/layout";

export interface Program {
  /** Files left out keep their text. The first file ever sent is the main one. */
  files: SourceFile[];
  workLimit: number;
}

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

/** The state of a run after one slice of work. The last slice brings the outcome. */
export interface Slice {
  progress: Progress;
  outcome?: Outcome;
}

export interface Picture {
  sharing: Sharing;
  drawing: Drawing;
}

/** About 10 ms. The page asks for each slice, so it abandons a run by not asking again. */
const sliceSteps = 500_000;
const graphLimits = { nodes: 48, edgesPerNode: 12 };

let engine: Engine;

const api = {
  /** Must end before any other call is made. */
  async load(): Promise<void> {
    engine = await createEngine();
  },

  start({ files, workLimit }: Program, request: RowRequest): Slice {
    // The encoder, unlike Embind's own conversion, copes with half of a surrogate pair.
    const encoded = files.map(({ name, text }) => ({ name, text: new TextEncoder().encode(text) }));
    engine.edit(encoded, workLimit);
    return api.advance(request);
  },

  advance(request: RowRequest): Slice {
    const progress = engine.advance(sliceSteps);
    if (!progress.done) return { progress };
    const rows = api.rows(request);
    return { progress, outcome: { summary: engine.summary(), pools: engine.pools(), rows } };
  },

  rows({ list, first, count }: RowRequest): RowPage {
    return engine.rows(list, first, count);
  },

  /** Null when the run lacks what is selected. */
  async picture(selection: Selection): Promise<Picture | null> {
    const inspection = engine.inspect(selection, graphLimits);
    // The first result does not wait for the layout library.
    const { layOut } = await import("../graph/layout");
    return inspection ? { sharing: inspection.sharing, drawing: layOut(inspection) } : null;
  },
};

export type WorkerApi = typeof api;

createBirpc(api, {
  post: (message) => postMessage(message),
  on: (receive) => addEventListener("message", (event) => receive(event.data)),
});
