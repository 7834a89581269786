import { foldGutter, foldKeymap, foldService, matchBrackets } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { keymap } from "@codemirror/view";

/** The gutter looks for the end of each block in view after every edit, so it may not look far. */
const maxScanDistance = 30_000;
const opensBlock = /^(?!\s*\/\/).*[{[(](?=\s*(?:\/\/.*)?$)/;
const isComment = (text: string): boolean => /^\s*\/\//.test(text);

/** What lies between a bracket that ends a line and its partner, or a run of comment lines. */
function blockAt(state: EditorState, lineStart: number): { from: number; to: number } | null {
  const { doc } = state;
  const line = doc.lineAt(lineStart);
  if (isComment(line.text)) {
    if (line.number > 1 && isComment(doc.line(line.number - 1).text)) return null;
    let last = line.number;
    while (last < doc.lines && isComment(doc.line(last + 1).text)) last++;
    return last > line.number ? { from: line.to, to: doc.line(last).to } : null;
  }
  const head = opensBlock.exec(line.text)?.[0];
  if (!head) return null;
  const from = line.from + head.length;
  const match = matchBrackets(state, from - 1, 1, { maxScanDistance });
  return match?.matched && match.end && match.end.from > line.to
    ? { from, to: match.end.from }
    : null;
}

function markerDOM(isOpen: boolean): HTMLElement {
  const marker = document.createElement("span");
  marker.className = isOpen ? "fold-marker" : "fold-marker folded";
  marker.title = isOpen ? "Fold" : "Unfold";
  return marker;
}

export const folding: Extension = [
  foldService.of(blockAt),
  foldGutter({ markerDOM }),
  keymap.of(foldKeymap),
];
