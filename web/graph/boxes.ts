import type { Anchor, GraphNode } from "../../wasm";
import { count } from "../ui/format";

// Every label is in the monospaced font, so that the worker can size it without measuring.

/** The width of a character as a share of the font size. */
const advance = 0.6;
const maxLabelLength = 26;

export const nodeFontSize = 13;
export const smallFontSize = 11;
export const cardTitleHeight = 28;
export const cardRowHeight = 20;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Gives control characters their Unicode pictures. Most may not stand in an SVG file. */
export function visible(text: string): string {
  return text.replace(/[^ -\ufffd]/g, (character) =>
    character < " " ? String.fromCharCode(0x2400 + character.charCodeAt(0)) : "\ufffd",
  );
}

export function shorten(label: string): string {
  const characters = [...visible(label)];
  if (characters.length > maxLabelLength) characters.splice(maxLabelLength - 1, Infinity, "…");
  return characters.join("");
}

export function textWidth(label: string, fontSize: number): number {
  // East Asian characters and emoji take about two columns.
  const wide = label.match(/[\u2e80-\ud7ff]/g)?.length ?? 0;
  return (label.length + wide) * fontSize * advance;
}

export function hiddenChildren({ childCount, edges }: GraphNode): number {
  return childCount - edges.length;
}

/** What a node says after its label about the children that are not drawn. */
export function hiddenNote(node: GraphNode): string {
  return hiddenChildren(node) > 0 ? ` +${count(hiddenChildren(node))}` : "";
}

export function nodeSize(node: GraphNode): Size {
  const text = shorten(node.label) + hiddenNote(node);
  return { width: Math.max(textWidth(text, nodeFontSize) + 22, 32), height: 28 };
}

/** The count of uses on a node's top right corner, and how far right of that corner it ends. */
export function usesBadge({ uses }: GraphNode): { text: string; width: number; overhang: number } {
  const text = `×${count(uses)}`;
  const width = textWidth(text, smallFontSize) + 8;
  return { text, width, overhang: width - 9 };
}

/** A record or class is drawn as a card with a row per field; an expression or label, as a caption. */
export function isCard(anchor: Anchor): boolean {
  return anchor.kind === "record" || anchor.kind === "class";
}

export function anchorSize(anchor: Anchor): Size {
  if (!isCard(anchor))
    return { width: textWidth(shorten(anchor.label), smallFontSize) + 12, height: 18 };
  const rows = anchor.edges.map((edge) => textWidth(shorten(edge.label), smallFontSize));
  return {
    width: Math.max(textWidth(shorten(anchor.label), nodeFontSize), ...rows, 40) + 24,
    height: cardTitleHeight + rows.length * cardRowHeight + 4,
  };
}
