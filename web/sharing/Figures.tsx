import "./figures.css";
import type { JSX } from "preact";
import type { Sharing } from "../../wasm";
import { hugeCount, maxPlainDigits } from "../graph/wording";
import { count } from "../ui/format";
import { percent } from "./percent";

function verdict(storedShare: number): string {
  if (storedShare === 1) return "nothing repeats here, so there is nothing to share.";
  // A share too small for a number to tell from none is still not none.
  const saving = percent(1 - Math.max(storedShare, 1e-9), 1);
  return `storing equal values once saves ${saving} of the nodes.`;
}

interface PairProps {
  unit: "node" | "byte";
  /** In decimal. */
  tree: string;
  stored: string;
}

function Pair({ unit, tree, stored }: PairProps): JSX.Element {
  const figure = unit === "node" ? "figure" : "byte-figure";
  return (
    <div class={`pair of-${unit}s`}>
      <p class={`${figure} tree`}>
        <b>{hugeCount(tree)}</b> <span>{tree === "1" ? unit : `${unit}s`} as a tree</span>
        <i />
      </p>
      <p class={`${figure} stored`}>
        <b>{hugeCount(stored)}</b> <span>stored</span>
        <i style={{ width: `${(100 * Number(stored)) / Number(tree)}%` }} />
      </p>
    </div>
  );
}

/** What a tree would need, against what is stored. */
export function Figures({ sharing }: { sharing: Sharing }): JSX.Element {
  const { treeNodes, dagNodes, treeBytes, dagBytes } = sharing;
  return (
    <div class="figures">
      <Pair unit="node" tree={treeNodes} stored={`${dagNodes}`} />
      <Pair unit="byte" tree={treeBytes} stored={dagBytes} />
      <p class="muted">
        A <dfn>tree</dfn> holds a copy of a value for each use;{" "}
        {verdict(dagNodes / Number(treeNodes))}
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
