import type { Explanation, Picture, PictureQuery, Selection, Step } from "../../wasm";
import { engine } from "../engine/instance";

/** Each gives null when the run lacks what is selected. */
export const explainingQuestions = {
  step: (selection: Selection, index: number, mostWork: number): Step | null =>
    engine.step(selection, index, mostWork) ?? null,
  stepPicture: (selection: Selection, index: number, query: PictureQuery): Picture | null =>
    engine.stepPicture(selection, index, query) ?? null,
  explanation: (selection: Selection, bit?: number): Explanation | null =>
    engine.explanation(selection, bit ?? -1) ?? null,
};
