import { Graph as Dagre, type EdgeLabel, layout } from "@dagrejs/dagre";
import type { Anchor, Graph, GraphEdge, GraphNode } from "../../wasm";
import {
  anchorSize,
  cardRowHeight,
  cardTitleHeight,
  isCard,
  nodeSize,
  type Point,
  type Size,
  shorten,
  smallFontSize,
  textWidth,
  usesBadge,
} from "./boxes";
import { curveThrough, cut, loopAt, withArrowhead } from "./curve";
import type { Drawing, Frame, LabelPart, Part, WirePart } from "./drawing";

/** Placed by its centre. */
interface Box extends Size, Point {}

/** A node or an anchor, before it has a place. */
interface Shape extends Size {
  key: string;
  twin: string;
  node?: GraphNode;
  anchor?: Anchor;
  edges: GraphEdge[];
  /** The labels that stand to its left, nearest first. */
  tags?: Shape[];
}

const margin = 20;
const portGap = 12;
const tagGap = 3;
/** Labels past this width hang above their node, each on a wire. */
const widestTags = 130;
/** An unseen node above all others, which lines up the first rank and keeps it in order. */
const origin = "origin";

const idOf = (index: number): string => `shape ${index}`;
const stepOf = (shape: Shape, edge: GraphEdge): string =>
  `/${shape.anchor ? edge.label : edge.position}`;

/** The nodes, then the anchors. In a tree, a node's key is the way to it. */
function shapesOf({ nodes, anchors }: Graph, asTree: boolean): Shape[] {
  const tops = anchors.map((anchor): Shape => {
    const key = `@${anchor.item}`;
    return { ...anchorSize(anchor), key, twin: key, anchor, edges: anchor.edges };
  });
  const shapes = nodes.map((node): Shape => {
    const key = `#${node.key}`;
    return { ...nodeSize(node), key, twin: key, node, edges: node.edges };
  });
  for (const shape of asTree ? [...tops, ...shapes] : []) {
    for (const edge of shape.edges)
      (shapes[edge.to] as Shape).key = shape.key + stepOf(shape, edge);
  }
  // Two keys could hash alike, and two records could have names that are cut alike.
  const taken = new Set<string>();
  for (const shape of [...shapes, ...tops]) {
    while (taken.has(shape.key)) shape.key += "'";
    taken.add(shape.key);
  }
  // A lone expression needs no caption to tell it from the others.
  const isLone =
    anchors.length === 1 && anchors[0]?.kind === "expression" && anchors[0]?.edges[0]?.to === 0;
  return isLone ? shapes : [...shapes, ...tops.filter((top) => !becomesTag(top, shapes))];
}

function widthOfTags({ tags = [] }: Shape): number {
  return tags.reduce((sum, tag) => sum + tag.width + tagGap, 0);
}

/** Puts a label beside its node, if it has one node and that has room. */
function becomesTag(top: Shape, shapes: Shape[]): boolean {
  const [edge, second] = top.edges;
  const node = top.anchor?.kind === "label" && edge && !second && shapes[edge.to];
  if (!node || widthOfTags(node) + top.width > widestTags) return false;
  node.tags = [top, ...(node.tags ?? [])];
  return true;
}

function edgeText({ node }: Shape, { position, label }: GraphEdge): string {
  if (!node) return "";
  // A label that starts with a digit gives its own position.
  if (node.childCount === 1 || /^\d/.test(label)) return label;
  return label ? `${position}:${label}` : `${position}`;
}

/**
 * One label for all the edges between two shapes, which dagre routes as one. It is empty where
 * their positions alone fit on the wires.
 */
function labelBetween(shape: Shape, to: number): string {
  const twins = shape.edges.filter((edge) => edge.to === to);
  if (!shape.node || (twins.length <= 2 && twins.every((edge) => !edge.label))) return "";
  return shorten(twins.map((edge) => edgeText(shape, edge)).join(","));
}

function place(shapes: Shape[], sideways: boolean): Dagre {
  const graph = new Dagre().setGraph({
    rankdir: sideways ? "LR" : "TB",
    nodesep: sideways ? 14 : 22,
    edgesep: sideways ? 8 : 14,
    ranksep: sideways ? 56 : 44,
  });
  graph.setNode(origin, { width: 0, height: 0 });
  const children = new Set(shapes.flatMap((shape) => shape.edges.map((edge) => edge.to)));
  const operands = new Set(shapes.flatMap(({ node }) => node?.edges.map((edge) => edge.to) ?? []));
  for (const [index, shape] of shapes.entries()) {
    const { width, height, anchor, edges } = shape;
    graph.setNode(idOf(index), { width: width + widthOfTags(shape), height });
    // A label stays close to its node, however far down that is.
    const hangs = anchor?.kind === "label" && edges.every((edge) => operands.has(edge.to));
    if (!children.has(index) && !hangs) graph.setEdge(origin, idOf(index), { weight: 100 });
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
  for (const [index, shape] of shapes.entries()) {
    const box: Box = graph.node(idOf(index));
    box.x += widthOfTags(shape) / 2;
    box.width = shape.width;
  }
  return graph;
}

/** Where the `index`th of `count` edges meets a side, measured from its middle. */
function spread(index: number, count: number, sideLength: number): number {
  return (index - (count - 1) / 2) * Math.min(portGap, (sideLength - portGap) / count);
}

function roleOf({ anchor }: Shape, { label }: GraphEdge): WirePart["role"] {
  if (anchor) return anchor.kind === "label" ? "label" : undefined;
  return label === "ch" || label === "glue" ? label : undefined;
}

/** A place on a wire for its number, away from those of the wires that cross it. */
function clearSpotOn(points: Point[], labels: LabelPart[]): Point {
  const spots = [0.6, 0.3, 0.8].map((share) => cut(points, share)[3] as Point);
  const taken = labels.flatMap((label) => label.points);
  const isClear = (spot: Point): boolean =>
    taken.every(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) >= smallFontSize);
  return spots.find(isClear) ?? (spots[0] as Point);
}

/** Edges leave a shape in the order of its children. */
function wire(
  shapes: Shape[],
  graph: Dagre,
  sideways: boolean,
  isShared: (node?: GraphNode) => boolean,
): Part[] {
  const [along, across] = sideways ? (["x", "y"] as const) : (["y", "x"] as const);
  const boxOf = (index: number): Box => graph.node(idOf(index));
  const sideOf = (box: Box): number => (sideways ? box.height : box.width);
  const port = (box: Box, end: -1 | 1, offset: number): Point =>
    sideways
      ? { x: box.x + (end * box.width) / 2, y: box.y + offset }
      : { x: box.x + offset, y: box.y + (end * box.height) / 2 };

  const strands = shapes.flatMap((shape, from) =>
    shape.edges.map((edge, index) => {
      const box = boxOf(from);
      const offset =
        shape.anchor && isCard(shape.anchor)
          ? cardTitleHeight + (index + 0.5) * cardRowHeight - box.height / 2
          : spread(index, shape.edges.length, sideOf(box));
      const twins = shape.edges.filter((other) => other.to === edge.to);
      const bow = spread(twins.indexOf(edge), twins.length, sideOf(boxOf(edge.to)));
      const route: EdgeLabel = graph.edge(idOf(from), idOf(edge.to));
      const inner = route.points?.slice(1, -1) ?? [];
      // dagre bends an edge in each rank of nodes and in each gap between ranks. Only a label needs
      // a bend in a gap, and the curve is gentler without.
      const bends = inner
        .filter((at, step) => step % 2 === 1 || (at.x === route.x && at.y === route.y))
        .map((at) => ({ ...at, [across]: at[across] + bow }));
      const isBack = boxOf(edge.to)[along] <= box[along];
      const points = [port(box, isBack ? -1 : 1, offset), ...bends];
      return { shape, from, edge, route, points, isBack, isFirstTwin: twins[0] === edge };
    }),
  );

  const approach = ({ points }: { points: Point[] }): number => points.at(-1)?.[across] ?? 0;
  const wires: WirePart[] = [];
  const labels: LabelPart[] = [];
  for (const strand of strands) {
    const { shape, edge, route, isBack } = strand;
    const arriving = strands.filter(
      (other) => other.edge.to === edge.to && other.isBack === isBack,
    );
    arriving.sort((a, b) => approach(a) - approach(b));
    const offset = spread(arriving.indexOf(strand), arriving.length, sideOf(boxOf(edge.to)));
    const target = boxOf(edge.to);
    // An edge that leads back arrives beside those that leave.
    const end = isBack ? port(target, 1, sideOf(target) / 2 - 6) : port(target, -1, offset);
    const curve =
      strand.from === edge.to
        ? loopAt({ x: target.x + target.width / 2, y: target.y })
        : curveThrough([...strand.points, end], sideways);
    const points = isBack ? withArrowhead(curve) : curve;
    const names = (role: string): { key: string; twin: string } => ({
      key: role + shape.key + stepOf(shape, edge),
      twin: role + shape.twin + stepOf(shape, edge),
    });
    const child = shapes[edge.to]?.node;
    const ends: [number, number] = [shape.node?.key ?? 0, child?.key ?? 0];
    wires.push({
      type: "wire",
      ...names("-"),
      points,
      ends,
      role: isBack ? "back" : roleOf(shape, edge),
      shared: isShared(child),
    });

    const text = route.text ? `${route.text}` : edgeText(shape, edge);
    if (!text || (route.text && !strand.isFirstTwin)) continue;
    const at = route.text ? { x: route.x ?? 0, y: route.y ?? 0 } : clearSpotOn(points, labels);
    const named = !!route.text && !!edge.label;
    labels.push({ type: "label", ...names('"'), points: [at], text, named });
  }
  return [...wires, ...labels];
}

/** Leaves out the rank of the origin. */
function frameOf(graph: Dagre, boxes: Box[], sideways: boolean): Frame {
  const { width, height } = graph.graph();
  const x = (sideways ? Math.min(...boxes.map((box) => box.x - box.width / 2)) : 0) - margin;
  const y = (sideways ? 0 : Math.min(...boxes.map((box) => box.y - box.height / 2))) - margin;
  return { x, y, width: width - x + margin, height: height - y + margin };
}

/**
 * Expressions hang downwards, as in a textbook. Records, with their long names, run sideways.
 * The first node lies at (0, 0), so that it holds still whatever grows beside it.
 */
export function layOut(graph: Graph, asTree: boolean): Drawing {
  const sideways = graph.anchors.some(isCard);
  const shapes = shapesOf(graph, asTree);
  const placed = place(shapes, sideways);
  const boxes = shapes.map((_, index): Box => placed.node(idOf(index)));
  const isShared = (node?: GraphNode): boolean =>
    !!node &&
    (node.uses > 1 || graph.nodes.some((other) => other !== node && other.id === node.id));

  const parts = wire(shapes, placed, sideways, isShared);
  for (const [index, { key, twin, node, anchor, width, height, tags }] of shapes.entries()) {
    const box = boxes[index] as Box;
    const common = { key, twin, width, height, points: [box] };
    let left = box.x - width / 2;
    for (const { edges: _, anchor: label, ...tag } of tags ?? []) {
      left -= tag.width + tagGap;
      const points = [{ x: left + tag.width / 2, y: box.y }];
      if (label) parts.push({ type: "anchor", ...tag, anchor: label, points });
    }
    if (node) parts.push({ type: "node", ...common, node, shared: isShared(node) });
    if (anchor) parts.push({ type: "anchor", ...common, anchor });
  }

  const first = boxes[0] ?? { x: 0, y: 0 };
  const moved = ({ x, y }: Point): Point => ({ x: x - first.x, y: y - first.y });
  const frame = frameOf(placed, boxes, sideways);
  for (const [index, node] of graph.nodes.entries()) {
    const { x, width } = boxes[index] as Box;
    const right = x + width / 2 + usesBadge(node).overhang + margin / 4;
    frame.width = Math.max(frame.width, right - frame.x);
  }
  return {
    asTree,
    frame: { ...frame, ...moved(frame) },
    parts: parts.map((part) => ({ ...part, points: part.points.map(moved) })),
  };
}
