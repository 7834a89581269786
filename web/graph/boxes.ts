import type { Anchor, GraphNode } from "../../wasm";

// Every label is in the monospaced font, so that the worker can size it without measuring.

/** The width of a character as a share of the font size. */
const advance = 0.6;
const maxLabelLength = 26;

export const nodeFontSize = 13;
export const smallFontSize = 11;
export const cardTitleHeight = 28;
export const cardRowHeight = 20;

export interface Size {
  width: number;
  height: number;
}

export function shorten(label: string): string {
  const characters = [...label];
  if (characters.length <= maxLabelLength) return label;
  return `${characters.slice(0, maxLabelLength - 1).join("")}…`;
}

export function textWidth(label: string, fontSize: number): number {
  // East Asian characters and emoji take about two columns.
  const wide = label.match(/[\u2e80-\ud7ff]/g)?.length ?? 0;
  return (label.length + wide) * fontSize * advance;
}

/** What a node says after its label about the children that are not drawn. */
export function hiddenNote({ hiddenEdges }: GraphNode): string {
  return hiddenEdges > 0 ? ` +${hiddenEdges}` : "";
}

export function nodeSize(node: GraphNode): Size {
  const text = shorten(node.label) + hiddenNote(node);
  return { width: Math.max(textWidth(text, nodeFontSize) + 22, 32), height: 28 };
}

/** A record or class is drawn as a card with a row per field; an expression, as a caption. */
export function isCard(anchor: Anchor): boolean {
  return anchor.kind !== "expression";
}

export function anchorSize(anchor: Anchor): Size {
  if (!isCard(anchor)) return { width: textWidth(anchor.label, smallFontSize) + 12, height: 18 };
  const rows = anchor.edges.map((edge) => textWidth(shorten(edge.label), smallFontSize));
  return {
    width: Math.max(textWidth(shorten(anchor.label), nodeFontSize), ...rows, 40) + 24,
    height: cardTitleHeight + rows.length * cardRowHeight + 4,
  };
}
