import type { Anchor, GraphNode } from "../../wasm";
import type { Point, Size } from "./boxes";

interface Placed {
  /** The same in the next drawing of this mode, where the part lives on. */
  key: string;
  /** The same for the part in the shared graph and for all its copies in the tree. */
  twin: string;
  /** A wire's curve, or the centre of anything else. */
  points: Point[];
}

export interface NodePart extends Placed, Size {
  type: "node";
  node: GraphNode;
  /** Whether it has several uses, or several copies in the tree. */
  shared: boolean;
}

export interface AnchorPart extends Placed, Size {
  type: "anchor";
  anchor: Anchor;
}

export interface WirePart extends Placed {
  type: "wire";
  /** Unless it is an ordinary operand: "back" closes a cycle, and "label" ties a label to its node. */
  role?: "back" | "label" | "ch" | "glue";
  /** The keys of the nodes at its ends; 0 for an anchor. */
  ends: [number, number];
  shared: boolean;
}

export interface LabelPart extends Placed {
  type: "label";
  text: string;
  /** False where it gives only the position of a child. */
  named: boolean;
}

export type Part = NodePart | AnchorPart | WirePart | LabelPart;

/** From its top left corner. */
export type Frame = Point & Size;

export interface Drawing {
  asTree: boolean;
  frame: Frame;
  /** From the back to the front. */
  parts: Part[];
}

export function centreOf({ points }: { points: Point[] }): Point {
  return points[0] as Point;
}

export function nodesOf({ parts }: Drawing): NodePart[] {
  return parts.filter((part) => part.type === "node");
}
