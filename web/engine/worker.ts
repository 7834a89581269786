import { createBirpc } from "birpc";
import {
  createEngine,
  type ListQuery,
  type Pool,
  type Progress,
  type RowPage,
  type Selection,
  type Sharing,
  type SourceFile,
  type Summary,
} from "../../wasm";
import { type Drawing, layOut } from "../graph/layout";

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

const loading = createEngine();

const api = {
  async load(): Promise<void> {
    await loading;
  },

  async start({ files, workLimit }: Program, request: RowRequest): Promise<Slice> {
    // The encoder, unlike Embind's own conversion, copes with half of a surrogate pair.
    const encoded = files.map(({ name, text }) => ({ name, text: new TextEncoder().encode(text) }));
    (await loading).edit(encoded, workLimit);
    return api.advance(request);
  },

  async advance(request: RowRequest): Promise<Slice> {
    const engine = await loading;
    const progress = engine.advance(sliceSteps);
    if (!progress.done) return { progress };
    const rows = await api.rows(request);
    return { progress, outcome: { summary: engine.summary(), pools: engine.pools(), rows } };
  },

  async rows({ list, first, count }: RowRequest): Promise<RowPage> {
    return (await loading).rows(list, first, count);
  },

  /** Null when the run lacks what is selected. */
  async picture(selection: Selection): Promise<Picture | null> {
    const inspection = (await loading).inspect(selection, graphLimits);
    return inspection ? { sharing: inspection.sharing, drawing: layOut(inspection) } : null;
  },
};

export type WorkerApi = typeof api;

createBirpc(api, {
  post: (message) => postMessage(message),
  on: (receive) => addEventListener("message", (event) => receive(event.data)),
});
