import type { JSX } from "preact";
import type { Sharing } from "../../wasm";
import { count } from "../ui/format";

/** A longer count is shown rounded, with every digit one click away. */
const maxPlainDigits = 18;

function TreeCount({ digits }: { digits: string }): JSX.Element {
  if (digits.length <= maxPlainDigits) return <b>{count(BigInt(digits))}</b>;
  return (
    <b>
      {digits[0]}.{digits.slice(1, 3)}… × 10<sup>{digits.length - 1}</sup>
    </b>
  );
}

function verdict(storedShare: number): string {
  if (storedShare === 1) return "Nothing repeats here, so there is nothing to share.";
  const percent = Math.round(100 * (1 - storedShare));
  const saving = percent === 100 ? "over 99%" : percent === 0 ? "under 1%" : `${percent}%`;
  return `Equal values are stored once, which saves ${saving} of the nodes.`;
}

/** The nodes that a tree would need, against the nodes that are stored. */
export function Figures({ sharing: { treeNodes, dagNodes } }: { sharing: Sharing }): JSX.Element {
  const storedShare = dagNodes / Number(treeNodes);
  return (
    <div class="figures">
      <p class="figure tree">
        <TreeCount digits={treeNodes} />{" "}
        <span>{treeNodes === "1" ? "node" : "nodes"} as a tree</span>
        <i />
      </p>
      <p class="figure stored">
        <b>{count(dagNodes)}</b> <span>stored</span>
        <i style={{ width: `${100 * storedShare}%` }} />
      </p>
      <p class="muted">{verdict(storedShare)}</p>
      {treeNodes.length > maxPlainDigits && (
        <details>
          <summary>All {count(treeNodes.length)} digits</summary>
          <code>{treeNodes}</code>
        </details>
      )}
    </div>
  );
}
