import type { Selection, Sharing } from "../../wasm";
import { engine } from "../engine/instance";
import type { Drawing } from "./layout";

export interface Picture {
  sharing: Sharing;
  drawing: Drawing;
}

const graphLimits = { nodes: 48, edgesPerNode: 12 };

/** Null when the run lacks what is selected. */
async function picture(selection: Selection): Promise<Picture | null> {
  const inspection = engine.inspect(selection, graphLimits);
  // The first result does not wait for the layout library.
  const { layOut } = await import("./layout");
  return inspection ? { sharing: inspection.sharing, drawing: layOut(inspection) } : null;
}

export const graphQuestions = { picture };
