import type { GraphNode, Picture } from "../../wasm";
import { lab } from "../labs/looks";
import { count, counted } from "../ui/format";
import { hiddenChildren, visible } from "./boxes";

/** A longer count is shown rounded. */
export const maxPlainDigits = 18;

const superscript = (value: number): string =>
  `${value}`.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));

/** A count of any size, given in decimal. */
export function hugeCount(digits: string): string {
  if (digits.length <= maxPlainDigits) return count(BigInt(digits));
  return `${digits[0]}.${digits.slice(1, 3)}… × 10${superscript(digits.length - 1)}`;
}

export const markNames: Record<string, string> = {
  rewritten: "being rewritten",
  new: "new",
  hit: "already stored",
  left: "out of the table",
  removed: "removed",
};

const pendingNames: Record<string, string> = {
  seldag: "being changed",
  metadata: "not defined yet",
};

export const pendingName = (): string => pendingNames[lab.value] ?? "waiting to fold";

export function describeNode(node: GraphNode): string {
  const hidden = hiddenChildren(node);
  const facts = [
    `${node.kind} ${visible(node.label)}`,
    node.uses > 1 && `used ${count(node.uses)} times`,
    node.pending && pendingName(),
    markNames[node.mark],
    hidden > 0 && `${counted(hidden, "child", "children")} not drawn`,
  ];
  return facts.filter(Boolean).join(", ");
}

/** How many nodes a picture leaves out, or else how many edges; empty when it has them all. */
export function hiddenNodesNote({ sharing, graph }: Picture, asTree: boolean): string {
  if (asTree && sharing.backEdges > 0) return "The tree of a cycle has no end";
  const hidden = BigInt(asTree ? sharing.treeNodes : sharing.dagNodes) - BigInt(graph.nodes.length);
  if (hidden > 0n)
    return `${hugeCount(`${hidden}`)} more ${hidden === 1n ? "node" : "nodes"} not drawn`;
  const edges = graph.nodes.reduce((sum, node) => sum + hiddenChildren(node), 0);
  return edges > 0 ? `${counted(edges, "more edge")} not drawn` : "";
}

/** Which values, or which children of the focus, a picture holds; empty when it has them all. */
export function pageNote({ graph: { page }, focus }: Picture): string {
  if (page.count === page.total || page.count === 0) return "";
  // Children are numbered from 0, as on their edges.
  const first = page.first + (focus.key ? 0 : 1);
  const range = count(first) + (page.count > 1 ? `–${count(first + page.count - 1)}` : "");
  const [one, many] = focus.key ? ["child", "children"] : ["value", "values"];
  return `${page.count > 1 ? many : one} ${range} of ${count(page.total)}`;
}
