import { GraphPanel } from "../graph/GraphPanel";
import { ResultPanel } from "../result/ResultPanel";
import { SharingPanel } from "../sharing/SharingPanel";
import { StepsPanel } from "../steps/StepsPanel";

/** What an embedded page can show beside the source. Snippets hold these names. */
export const panels = {
  Result: ResultPanel,
  Graph: GraphPanel,
  Steps: StepsPanel,
  Sharing: SharingPanel,
};
export type PanelName = keyof typeof panels;
export const panelNames = Object.keys(panels) as PanelName[];
