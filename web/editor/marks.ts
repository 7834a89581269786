import { signal } from "@preact/signals";
import type { Place } from "../../wasm";

export interface Cursor {
  file: string;
  /** Counted as a `Place` counts: in the file's own text, with any byte order mark and `\r`. */
  utf16Offset: number;
}

/** The open file and the caret. Only the editor sets it. */
export const cursor = signal<Cursor>({ file: "", utf16Offset: 0 });

/** Set it to mark a place and scroll to it. The focus and the caret stay where they are. */
export const highlight = signal<Place>();
