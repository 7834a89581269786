import { type EdgeLabel, Graph, layout, type Point } from "@dagrejs/dagre";
import type { Anchor, GraphEdge, GraphNode, Inspection } from "../../wasm";
import {
  anchorSize,
  cardRowHeight,
  cardTitleHeight,
  isCard,
  nodeSize,
  type Size,
  shorten,
  smallFontSize,
  textWidth,
} from "./boxes";
import { curveThrough } from "./curve";

/** Placed by its centre. */
export interface Box extends Size, Point {}

export interface Wire {
  /** Indices into the nodes, followed by the anchors. */
  from: number;
  to: number;
  path: string;
}

export interface Drawing {
  /** The part of the plane that is drawn on, from its top left corner. */
  frame: Point & Size;
  nodes: (GraphNode & Box)[];
  anchors: (Anchor & Box)[];
  wires: Wire[];
  labels: (Point & { text: string })[];
  hiddenNodes: number;
}

/** A node or an anchor, before it has a place. */
interface Shape extends Size {
  edges: GraphEdge[];
  /** Whether each edge leaves from a row that already bears its name. */
  hasRows: boolean;
}

const margin = 20;
const portGap = 12;
/** An unseen node above the anchors, which lines them up and keeps them in order. */
const origin = "origin";

const idOf = (index: number): string => `shape ${index}`;

/** One label for all the edges between two shapes, which dagre routes as one. */
function labelBetween(shape: Shape, to: number): string {
  const named = shape.hasRows ? [] : shape.edges.filter((edge) => edge.to === to && edge.label);
  return shorten(named.map((edge) => edge.label).join(" "));
}

function place(shapes: Shape[], firstAnchor: number, sideways: boolean): Graph {
  const graph = new Graph().setGraph({
    rankdir: sideways ? "LR" : "TB",
    nodesep: sideways ? 14 : 22,
    edgesep: sideways ? 8 : 14,
    ranksep: sideways ? 56 : 44,
  });
  graph.setNode(origin, { width: 0, height: 0 });
  for (const [index, { width, height }] of shapes.entries()) {
    graph.setNode(idOf(index), { width, height });
    if (index >= firstAnchor) graph.setEdge(origin, idOf(index), { weight: 100 });
  }
  for (const [from, shape] of shapes.entries()) {
    for (const { to } of shape.edges) {
      const text = labelBetween(shape, to);
      const size = text && { width: textWidth(text, smallFontSize), height: smallFontSize };
      graph.setEdge(idOf(from), idOf(to), { ...size, labelpos: "c", text });
    }
  }
  // Without the search for fewer crossings, children stay in their written order, the picture holds
  // still under small edits, and the layout takes a fraction of the time.
  layout(graph, { disableOptimalOrderHeuristic: true, useDynamic: false });
  graph.removeNode(origin);
  return graph;
}

/** Where the `index`th of `count` edges meets a side, measured from its middle. */
function spread(index: number, count: number, sideLength: number): number {
  return (index - (count - 1) / 2) * Math.min(portGap, (sideLength - portGap) / count);
}

/** Edges leave a shape in the order of its children, so that operand order can be read off. */
function wire(shapes: Shape[], graph: Graph, sideways: boolean): Wire[] {
  const across = sideways ? "y" : "x";
  const boxOf = (index: number): Box => graph.node(idOf(index));
  const sideOf = (box: Box): number => (sideways ? box.height : box.width);
  const port = (box: Box, end: -1 | 1, offset: number): Point =>
    sideways
      ? { x: box.x + (end * box.width) / 2, y: box.y + offset }
      : { x: box.x + offset, y: box.y + (end * box.height) / 2 };

  const strands = shapes.flatMap((shape, from) =>
    shape.edges.map(({ to }, index) => {
      const box = boxOf(from);
      const offset = shape.hasRows
        ? cardTitleHeight + (index + 0.5) * cardRowHeight - box.height / 2
        : spread(index, shape.edges.length, sideOf(box));
      const twins = shape.edges.flatMap((edge, at) => (edge.to === to ? [at] : []));
      const bow = spread(twins.indexOf(index), twins.length, sideOf(boxOf(to)));
      const route: EdgeLabel = graph.edge(idOf(from), idOf(to));
      const inner = route.points?.slice(1, -1) ?? [];
      // dagre bends an edge in each rank of nodes and in each gap between ranks. Only a label needs
      // a bend in a gap, and the curve is gentler without.
      const bends = inner
        .filter((at, step) => step % 2 === 1 || (at.x === route.x && at.y === route.y))
        .map((at) => ({ ...at, [across]: at[across] + bow }));
      return { from, to, points: [port(box, 1, offset), ...bends] };
    }),
  );

  const approach = ({ points }: { points: Point[] }): number => points.at(-1)?.[across] ?? 0;
  return strands.map((strand) => {
    const { from, to, points } = strand;
    const arriving = strands.filter((other) => other.to === to);
    arriving.sort((a, b) => approach(a) - approach(b));
    const offset = spread(arriving.indexOf(strand), arriving.length, sideOf(boxOf(to)));
    return { from, to, path: curveThrough([...points, port(boxOf(to), -1, offset)], sideways) };
  });
}

/** Leaves out the rank of the origin. */
function frameOf(graph: Graph, boxes: Box[], sideways: boolean): Drawing["frame"] {
  const { width, height } = graph.graph();
  const x = (sideways ? Math.min(...boxes.map((box) => box.x - box.width / 2)) : 0) - margin;
  const y = (sideways ? 0 : Math.min(...boxes.map((box) => box.y - box.height / 2))) - margin;
  return { x, y, width: width - x + margin, height: height - y + margin };
}

/** Expressions hang downwards, as in a textbook. Records, with their long names, run sideways. */
export function layOut({ graph: { nodes, hiddenNodes }, anchors: all }: Inspection): Drawing {
  const sideways = all.some(isCard);
  // A lone expression needs no caption to tell it from the others.
  const anchors = sideways || all.length > 1 ? all : [];
  const shapes: Shape[] = [
    ...nodes.map((node) => ({ ...nodeSize(node), edges: node.edges, hasRows: false })),
    ...anchors.map((one) => ({ ...anchorSize(one), edges: one.edges, hasRows: isCard(one) })),
  ];
  const graph = place(shapes, nodes.length, sideways);
  const boxOf = (index: number): Box => {
    const { x, y, width, height } = graph.node(idOf(index));
    return { x, y, width, height };
  };
  return {
    frame: frameOf(
      graph,
      shapes.map((_, index) => boxOf(index)),
      sideways,
    ),
    nodes: nodes.map((node, index) => ({ ...node, ...boxOf(index) })),
    anchors: anchors.map((anchor, index) => ({ ...anchor, ...boxOf(nodes.length + index) })),
    wires: wire(shapes, graph, sideways),
    labels: graph
      .edges()
      .map((edge) => graph.edge(edge))
      .flatMap(({ x, y, text }) => (text ? [{ x, y, text }] : [])),
    hiddenNodes,
  };
}
