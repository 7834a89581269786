import type { Picture, PictureQuery, Pool, Selection } from "../../wasm";
import { engine } from "../engine/instance";

export const graphQuestions = {
  /** Null when the run lacks what is selected. */
  picture: (selection: Selection, query: PictureQuery): Picture | null =>
    engine.picture(selection, query) ?? null,
  dot: (selection: Selection): string => engine.dot(selection),
  pools: (): Pool[] => engine.pools(),
};
