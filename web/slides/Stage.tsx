import type { JSX } from "preact";
import { panelNamed } from "../app/panelNamed";
import { SourcePanel } from "../editor/SourcePanel";
import { Split } from "../ui/Split";

/** A slide that names one or two panels shows only those, at full height, beside the source. */
export function Stage({ names: [first = "", second] }: { names: string[] }): JSX.Element {
  return (
    <Split direction="row" label="Resize the source" percent={second ? 36 : 44}>
      <SourcePanel />
      {second ? (
        <Split direction="row" label="Resize the panels" percent={first === "Steps" ? 56 : 50}>
          {panelNamed(first)}
          {panelNamed(second)}
        </Split>
      ) : (
        panelNamed(first)
      )}
    </Split>
  );
}
