import type { Completion, Description, Hint, Usage, Uses } from "../../wasm";
import { engine } from "../engine/instance";

export const assistingQuestions = {
  hasEngine: (): boolean => !!engine,
  completionAfter: (file: string, before: string): Completion =>
    engine.completionAfter(file, before),
  usageAfter: (file: string, before: string): Usage | undefined => engine.usageAfter(file, before),
  descriptionAt: (file: string, utf16Offset: number): Description | undefined =>
    engine.descriptionAt(file, utf16Offset),
  usesAt: (file: string, utf16Offset: number): Uses => engine.usesAt(file, utf16Offset),
  hintsIn: (file: string): Hint[] => engine.hintsIn(file),
};
