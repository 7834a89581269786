import type { Picture, PictureQuery, Pool, Producers, Selection } from "../../wasm";
import { engine } from "../engine/instance";

export const graphQuestions = {
  /** Null when the run lacks what is selected. */
  picture: (selection: Selection, query: PictureQuery): Picture | null =>
    engine.picture(selection, query) ?? null,
  dot: (selection: Selection): string => engine.dot(selection),
  producers: (node: number, most: number): Producers => engine.producers(node, most),
  pools: (): Pool[] => engine.pools(),
};
