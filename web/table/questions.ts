import type { LookupQuery, TableFigures, TableReport, TableSetup } from "../../wasm";
import { engine } from "../engine/instance";

export interface Study extends TableReport {
  /** The figures with the engine's own hash and size. */
  ordinary: TableFigures;
}

/** About 5 ms. The page asks for each slice, so an edit never waits for a whole replay. */
const sliceSteps = 250_000;
const ordinarySetup: TableSetup = { hash: "mixing", isTiny: false };
const noLookups: LookupQuery = { first: 0, count: 0, collides: false, node: 0 };

/** One slice of the work, which gives null until it is the last. */
function study(setup = ordinarySetup, query = noLookups): Study | null {
  const report = engine.replay(setup, query, sliceSteps);
  const isOrdinary = setup.hash === ordinarySetup.hash && !setup.isTiny;
  const ordinary = isOrdinary
    ? report
    : report && engine.replay(ordinarySetup, noLookups, sliceSteps);
  return report && ordinary ? { ...report, ordinary: ordinary.figures } : null;
}

export const tableQuestions = { study };
