import type { JSX } from "preact";
import type { Graph, GraphEdge } from "../../wasm";
import { visible } from "./boxes";
import { look, viewpoint } from "./viewpoint";
import { describeNode } from "./wording";

/** The drawing as text: its items, then its nodes, numbered so that edges can name them. */
export function Outline({ graph: { nodes, anchors } }: { graph: Graph }): JSX.Element {
  const target = ({ to }: GraphEdge): string => `node ${to + 1} (${nodes[to]?.label})`;
  const list = (edges: GraphEdge[], name: (edge: GraphEdge) => string): string =>
    visible(edges.map((edge) => `${name(edge)} is ${target(edge)}`).join("; "));
  return (
    <ul class="outline" aria-label="The graph as text">
      {anchors.map(({ item, kind, label, edges }) => (
        <li key={item}>
          <b>{visible(kind === "expression" ? label : `${kind} ${label}`)}</b>{" "}
          <span>{list(edges, (edge) => edge.label || "the value")}</span>
        </li>
      ))}
      {nodes.map((node, index) => (
        <li key={index}>
          <button
            type="button"
            data-kind={node.kind}
            aria-pressed={viewpoint.value.chosen === node.key}
            onClick={() => look({ chosen: node.key })}
          >
            <i class="swatch" /> Node {index + 1}: {describeNode(node)}
          </button>{" "}
          <span>{list(node.edges, (edge) => `child ${edge.position} ${edge.label}`.trim())}</span>
        </li>
      ))}
    </ul>
  );
}
