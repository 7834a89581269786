// The editor has one kind of line break and no byte order mark. This keeps what a file really has,
// so that an edit changes no other byte, and turns offsets of one into offsets of the other.
import { type EditorState, type Extension, MapMode, StateField, Text } from "@codemirror/state";
import type { Place } from "../../wasm";

const byteOrderMark = "\uFEFF";

interface Endings {
  prefix: string;
  /** The editor's positions of the breaks that are CRLF, in order. */
  crlf: number[];
  /** Whether most breaks were, as new ones then are. */
  addsCrlf: boolean;
}

const endings = StateField.define<Endings>({
  create: () => ({ prefix: "", crlf: [], addsCrlf: false }),
  update(before, { changes }) {
    if (changes.empty) return before;
    const crlf = before.crlf.flatMap((at) => changes.mapPos(at, 1, MapMode.TrackAfter) ?? []);
    if (before.addsCrlf) {
      changes.iterChanges((_from, _to, start, _end, inserted) => {
        for (let line = 1; line < inserted.lines; line++) crlf.push(start + inserted.line(line).to);
      });
    }
    return { ...before, crlf: crlf.sort((a, b) => a - b) };
  },
});

/** The editor's document for a file's text, and the extension that remembers the rest. */
export function splitEndings(text: string): { doc: Text; extension: Extension } {
  const prefix = text.startsWith(byteOrderMark) ? byteOrderMark : "";
  const body = text.slice(prefix.length);
  const crlf = Array.from(body.matchAll(/\r\n/g), (match, before) => match.index - before);
  const doc = Text.of(body.split(/\r?\n/));
  return {
    doc,
    extension: endings.init(() => ({ prefix, crlf, addsCrlf: crlf.length * 2 >= doc.lines })),
  };
}

export function fileText(state: EditorState): string {
  const { prefix, crlf } = state.field(endings);
  const text = state.doc.toString();
  return prefix + [0, ...crlf].map((from, index) => text.slice(from, crlf[index])).join("\r");
}

/** How many of the first `count` indices pass a test that holds up to some point. */
function partitionPoint(count: number, holds: (index: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function fileOffset(state: EditorState, position: number): number {
  const { prefix, crlf } = state.field(endings);
  const returns = partitionPoint(crlf.length, (index) => (crlf[index] as number) < position);
  return prefix.length + position + returns;
}

/** An offset from a stale result may lie past the end; it gives the end. */
function editorPosition(state: EditorState, utf16Offset: number): number {
  const { prefix, crlf } = state.field(endings);
  const offset = Math.max(utf16Offset - prefix.length, 0);
  const returns = partitionPoint(crlf.length, (index) => (crlf[index] as number) + index < offset);
  return Math.min(offset - returns, state.doc.length);
}

export function editorRange(state: EditorState, place: Place): { from: number; to: number } {
  return {
    from: editorPosition(state, place.utf16Begin),
    to: editorPosition(state, place.utf16End),
  };
}
