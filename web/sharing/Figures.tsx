import "./figures.css";
import type { JSX } from "preact";
import type { Sharing } from "../../wasm";
import { hugeCount, maxPlainDigits } from "../graph/wording";
import { count, counted } from "../ui/format";
import { percent } from "./percent";

function verdict(storedShare: number): string {
  if (storedShare === 1) return "nothing repeats here, so there is nothing to share.";
  // A share too small for a number to tell from none is still not none.
  const saving = percent(1 - Math.max(storedShare, 1e-9), 1);
  return `storing equal values once saves ${saving} of the nodes.`;
}

/** What a tree would need, against what is stored. */
export function Figures({ sharing }: { sharing: Sharing }): JSX.Element {
  const { treeNodes, dagNodes, treeBytes, dagBytes, backEdges } = sharing;
  const storedShare = dagNodes / Number(treeNodes);
  return (
    <div class="figures">
      <p class="figure tree">
        <b>{hugeCount(treeNodes)}</b> <span>{treeNodes === "1" ? "node" : "nodes"} as a tree</span>
        <i />
        <small>{hugeCount(treeBytes)} bytes</small>
      </p>
      <p class="figure stored">
        <b>{count(dagNodes)}</b> <span>stored</span>
        <i style={{ width: `${100 * storedShare}%` }} />
        <small>{hugeCount(dagBytes)} bytes</small>
      </p>
      <p class="muted">
        A <dfn>tree</dfn> holds a copy of a value for each use; {verdict(storedShare)}
        {backEdges > 0 &&
          ` A cycle would make the tree endless, so it is counted without ${counted(backEdges, "edge that leads", "edges that lead")} back.`}
      </p>
      {treeNodes.length > maxPlainDigits && (
        <details>
          <summary>All {count(treeNodes.length)} digits</summary>
          <code>{treeNodes}</code>
        </details>
      )}
    </div>
  );
}
