// Shades the lines that students cannot change, and keeps their edits inside the gap.
import {
  type ChangeSpec,
  Compartment,
  EditorState,
  type Extension,
  StateEffect,
  type Text,
  Transaction,
} from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { computed, effect, type ReadonlySignal, untracked } from "@preact/signals";
import { notify } from "../app/notices";
import { buffer, view } from "../editor/view";
import { mainFile } from "../files/project";
import { type Exercise, lockedText } from "./exercise";
import { gapLines, rewrite, writing } from "./writing";

const lockedLine = Decoration.line({ class: "locked-line" });

/** `gap` gives the first and the last line that are not locked. */
function shading(gap: (doc: Text) => [first: number, last: number]): Extension {
  return EditorView.decorations.compute(["doc"], ({ doc }) => {
    const [first, last] = gap(doc);
    const numbers = Array.from({ length: doc.lines }, (_, index) => index + 1);
    const locked = numbers.filter((number) => number < first || number > last);
    return Decoration.set(locked.map((number) => lockedLine.range(doc.line(number).from)));
  });
}

function locks(exercise: Exercise): Extension {
  const [head, tail] = lockedText(exercise);
  // A link that was made by hand may have other text there. Its check says so.
  const isIntact = (doc: Text): boolean =>
    doc.length >= head.length + tail.length &&
    doc.sliceString(0, head.length) === head &&
    doc.sliceString(doc.length - tail.length) === tail;

  const confine = EditorState.transactionFilter.of((edit) => {
    const { doc } = edit.startState;
    if (!edit.docChanged || !isIntact(doc) || isIntact(edit.newDoc)) return edit;
    const [start, end] = [head.length, doc.length - tail.length];
    const changes: ChangeSpec[] = [];
    let caret = start;
    edit.changes.iterChanges((from, to, _from, _to, insert) => {
      if (to < start || from > end) return;
      changes.push({ from: Math.max(from, start), to: Math.min(to, end), insert });
      caret = Math.max(from, start) + insert.length;
    });
    if (changes.length === 0) {
      notify("The shaded lines are locked.");
      return [];
    }
    const selection = changes.length === 1 ? { anchor: caret } : undefined;
    return { changes, selection, userEvent: edit.annotation(Transaction.userEvent) };
  });
  const gap = (doc: Text): [number, number] =>
    isIntact(doc)
      ? [doc.lineAt(head.length).number, doc.lineAt(doc.length - tail.length).number]
      : [1, doc.lines];
  return [confine, shading(gap)];
}

/** While a teacher edits the solution, the gap stays on the same text. */
const followsGap = EditorView.updateListener.of(({ docChanged, changes, startState, state }) => {
  const now = writing.peek();
  if (!docChanged || !now) return;
  const [first, last] = gapLines(now, startState.doc.lines);
  const from = changes.mapPos(startState.doc.line(first).from, -1);
  const to = changes.mapPos(startState.doc.line(last).to, 1);
  const above = state.doc.lineAt(from).number - 1;
  const below = state.doc.lines - state.doc.lineAt(to).number;
  if (above !== now.above || below !== now.below) queueMicrotask(() => rewrite({ above, below }));
});

function moveToGap(exercise: Exercise): void {
  const anchor = Math.min(lockedText(exercise)[0].length, view.state.doc.length);
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { yMargin: 48 }),
  });
}

export function keepLocked(exercise: ReadonlySignal<Exercise | undefined>): void {
  const slot = new Compartment();
  const above = computed((): number | undefined => writing.value?.above);
  const below = computed((): number => writing.value?.below ?? 0);
  const wanted = computed((): Extension => {
    const name = buffer.value?.name;
    if (exercise.value) return name === exercise.value.main ? locks(exercise.value) : [];
    if (above.value === undefined || name !== mainFile.value) return [];
    const gap = { above: above.value, below: below.value };
    return [followsGap, shading((doc) => gapLines(gap, doc.lines))];
  });
  effect(() => {
    const [extension, current] = [wanted.value, buffer.value];
    if (!current) return;
    untracked(() => {
      if (slot.get(view.state)) return view.dispatch({ effects: slot.reconfigure(extension) });
      view.dispatch({ effects: StateEffect.appendConfig.of(slot.of(extension)) });
      if (current.name === exercise.value?.main) moveToGap(exercise.value);
    });
  });
}
