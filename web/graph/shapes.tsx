import type { JSX } from "preact";
import type { Anchor, GraphNode } from "../../wasm";
import { count, counted } from "../ui/format";
import {
  cardRowHeight,
  cardTitleHeight,
  hiddenNote,
  isCard,
  shorten,
  smallFontSize,
  textWidth,
} from "./boxes";
import type { Box } from "./layout";

function describe({ kind, label, pending, uses, hiddenEdges }: GraphNode): string {
  const facts = [
    `${kind} ${label}`,
    uses > 1 && `used ${count(uses)} times`,
    pending && "waiting to fold",
    hiddenEdges > 0 && `${counted(hiddenEdges, "child", "children")} not drawn`,
  ];
  return facts.filter(Boolean).join(", ");
}

function UsesBadge({ uses, x, y }: { uses: number; x: number; y: number }): JSX.Element {
  const text = `×${count(uses)}`;
  const width = textWidth(text, smallFontSize) + 8;
  return (
    <g transform={`translate(${x + width / 2 - 9} ${y})`}>
      <rect class="uses-pill" x={-width / 2} y={-8} width={width} height={16} rx={8} />
      <text class="uses-count">{text}</text>
    </g>
  );
}

export function NodeShape({ node }: { node: GraphNode & Box }): JSX.Element {
  const { x, y, width, height, uses } = node;
  const isLeaf = node.edges.length + node.hiddenEdges === 0;
  return (
    <g
      class="node"
      data-kind={node.kind}
      data-pending={node.pending}
      data-shared={uses > 1}
      transform={`translate(${x} ${y})`}
    >
      <title>{describe(node)}</title>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={isLeaf ? 14 : 7} />
      <text>
        {shorten(node.label)}
        <tspan class="hidden-count">{hiddenNote(node)}</tspan>
      </text>
      {uses > 1 && <UsesBadge uses={uses} x={width / 2} y={-height / 2} />}
    </g>
  );
}

export function AnchorShape({ anchor }: { anchor: Anchor & Box }): JSX.Element {
  const { x, y, width, height } = anchor;
  if (!isCard(anchor)) {
    return (
      <text class="caption" x={x} y={y}>
        {anchor.label}
      </text>
    );
  }
  return (
    <g class="card" transform={`translate(${x - width / 2} ${y - height / 2})`}>
      <title>{`${anchor.kind} ${anchor.label}`}</title>
      <rect width={width} height={height} rx={7} />
      <path d={`M0 ${cardTitleHeight - 2}h${width}`} />
      <text x={width / 2} y={cardTitleHeight / 2 - 1}>
        {shorten(anchor.label)}
      </text>
      {anchor.edges.map(({ label }, row) => (
        <text
          key={label}
          class="card-row"
          x={width - 10}
          y={cardTitleHeight + (row + 0.5) * cardRowHeight}
        >
          {shorten(label)}
        </text>
      ))}
    </g>
  );
}
