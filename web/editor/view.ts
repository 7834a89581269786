import { Compartment, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Place } from "../../wasm";
import { labOfFile } from "../../wasm/labs";
import { editFile, opened } from "../documents/document";
import { delay, latest } from "../engine/runs";
import { contentOf } from "../files/input";
import { normalise } from "../files/paths";
import { activeFile, openTab, visit, visitor } from "../files/tabs";
import { loadLook, looks } from "../labs/looks";
import { annotate, annotations } from "./annotations";
import { type Buffer, loadBuffer, makeBuffer } from "./buffers";
import { editorRange, fileOffset, fileText } from "./endings";
import { highlighting, setHighlight } from "./highlighting";
import { cursor, highlight } from "./marks";

const margin = { yMargin: 48 };

/** The buffer in the editor. It follows `activeFile` once that file has been read. */
export const buffer = signal<Buffer>();
const buffers = new Map<string, Buffer>();
/** What to do once a place's file is in the editor. */
const errand = signal<{ place: Place; selects: boolean }>();
/** From a keystroke until the user turns to something else, a highlight does not move the view. */
let isTyping = false;

function publishCursor({ name }: Buffer): void {
  const file = latest.peek()?.files.read.find((path) => normalise(path) === name) ?? name;
  cursor.value = { file, utf16Offset: fileOffset(view.state, view.state.selection.main.head) };
}

const later = new Compartment();
const extensions: Extension = [
  lineNumbers(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  later.of([]),
  annotations,
  highlighting,
  EditorView.contentAttributes.of({ "aria-label": "Source" }),
  EditorView.updateListener.of((update) => {
    const current = buffer.peek();
    if (!current) return;
    if (update.docChanged) {
      isTyping = true;
      current.content = fileText(update.state);
      editFile(current.name, current.content);
      if (visitor.peek() === current.name) openTab(current.name);
    }
    if (update.docChanged || update.selectionSet) publishCursor(current);
  }),
];
const hint = placeholder("Type an expression, such as (add x, !mul(2, 3))");

export const view = new EditorView();

const stopTyping = (): void => {
  isTyping = false;
};
addEventListener("pointermove", stopTyping);
view.contentDOM.addEventListener("blur", stopTyping);

// The comforts are large, so the first result does not wait for them.
const comforts = signal<typeof import("./comforts")>();
const loadComforts = async (): Promise<void> => {
  comforts.value ??= await import("./comforts");
};
view.contentDOM.addEventListener("focus", loadComforts);
effect(() => {
  if (!comforts.value && (latest.value || delay.value)) requestAnimationFrame(loadComforts);
});
effect(() => {
  if (!buffer.value || !comforts.value) return;
  const lab = labOfFile(buffer.value.name);
  const look = looks.value[lab];
  if (lab !== "records" && !look) return void loadLook(lab).catch(() => {});
  const wanted = comforts.value.comfortsFor(lab, look);
  if (later.get(view.state) !== wanted) view.dispatch({ effects: later.reconfigure(wanted) });
});

function show(next: Buffer): void {
  const before = buffer.peek();
  if (before === next) return;
  if (before) Object.assign(before, { state: view.state, scroll: view.scrollSnapshot() });
  buffers.set(next.name, next);
  view.setState(next.state);
  view.dispatch({ effects: next.scroll ?? EditorView.scrollIntoView(0) });
  buffer.value = next;
  publishCursor(next);
}

const activeContent = computed((): Buffer["content"] => contentOf(activeFile.value));
let buffersOpened = 0;

effect(() => {
  const [name, content] = [activeFile.value, activeContent.value];
  if (buffersOpened !== opened.value) buffers.clear();
  buffersOpened = opened.value;
  const known = buffers.get(name);
  let isWanted = true;
  untracked(() => {
    if (known && known.content === content) show(known);
    else if (typeof content === "string")
      show(
        makeBuffer({ name, content }, content, [
          extensions,
          labOfFile(name) === "records" ? hint : [],
        ]),
      );
    else void loadBuffer(name, content, extensions).then((loaded) => isWanted && show(loaded));
  });
  return () => {
    isWanted = false;
  };
});

effect(() => {
  const [run, current] = [latest.value, buffer.value];
  if (!run || !current) return;
  const { texts, shelf } = run.program;
  if ((texts.get(current.name) ?? shelf.get(current.name)) === current.content)
    view.dispatch({ effects: annotate.of({ summary: run.summary, file: current.name }) });
});

effect(() => {
  const place = highlight.value;
  const isHere = place && normalise(place.file) === buffer.value?.name;
  view.dispatch({ effects: setHighlight.of(isHere ? editorRange(view.state, place) : null) });
});

effect(() => {
  const [task, current] = [errand.value, buffer.value];
  if (!task || normalise(task.place.file) !== current?.name) return;
  errand.value = undefined;
  const { from, to } = editorRange(view.state, task.place);
  untracked(() => {
    const selection = task.selects ? { anchor: to, head: from } : undefined;
    const isNear = from >= view.viewport.from && from <= view.viewport.to;
    const effects = EditorView.scrollIntoView(from, isNear ? margin : { y: "center" });
    view.dispatch({ selection, effects });
    if (task.selects) view.focus();
  });
});

function goTo(place: Place, selects: boolean): void {
  if (!place.file) return;
  visit(normalise(place.file));
  errand.value = { place, selects };
}

highlight.subscribe((place) => place && !isTyping && goTo(place, false));

/** Opens a place's file, selects the place, and gives the editor the focus. */
export function reveal(place: Place): void {
  goTo(place, true);
}
