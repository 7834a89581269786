import { EditorState, type Extension, type StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { packHolding } from "../files/packs";
import { exactText } from "../files/text";
import { splitEndings } from "./endings";

/** A longer file is real code, laid out for 80 columns: it gets smaller type, and does not wrap. */
const shortFileLines = 100;
const dense = EditorView.editorAttributes.of({ class: "dense" });

/** Why a file cannot be edited. */
export type Lock = "pack" | "encoding" | "unreadable";

/** A file in the editor, with its undo history and its scroll position. */
export interface Buffer {
  name: string;
  /** What the state was made from, or last gave. When the file has other content, it is stale. */
  content: string | Blob | null | undefined;
  lock?: Lock;
  state: EditorState;
  scroll?: StateEffect<unknown>;
}

export function makeBuffer(
  source: Pick<Buffer, "name" | "content" | "lock">,
  text: string,
  extensions: Extension,
): Buffer {
  const { doc, extension } = splitEndings(text);
  const layout = doc.lines > shortFileLines ? dense : EditorView.lineWrapping;
  const readOnly = EditorState.readOnly.of(!!source.lock);
  return {
    ...source,
    state: EditorState.create({ doc, extensions: [extensions, extension, readOnly, layout] }),
  };
}

/** Makes the buffer of a file that is not one of the user's own. */
export async function loadBuffer(
  name: string,
  content: Blob | null | undefined,
  extensions: Extension,
): Promise<Buffer> {
  const bytes = await content?.arrayBuffer().catch(() => undefined);
  if (!bytes) return makeBuffer({ name, content, lock: "unreadable" }, "", extensions);
  const text = exactText(bytes);
  // Saving what cannot be decoded would change its bytes.
  if (text === undefined)
    return makeBuffer(
      { name, content, lock: "encoding" },
      new TextDecoder().decode(bytes),
      extensions,
    );
  return makeBuffer({ name, content, lock: packHolding(name) && "pack" }, text, extensions);
}
