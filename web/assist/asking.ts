import type { EditorState } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { computed, effect } from "@preact/signals";
import { fileOffset, fileText } from "../editor/endings";
import { buffer } from "../editor/view";
import type { Remote } from "../engine/connection";
import { loadRest } from "../engine/rest";
import { delay, latest, live } from "../engine/runs";
import { input } from "../files/input";
import { normalise } from "../files/paths";

/** Typing waits this long for a run, and then makes do with the part of it that is done. */
const typingPatienceMs = 150;
const pointingPatienceMs = 5000;

/** Whether the latest run is of the files as they are now. */
const isCurrent = computed((): boolean => {
  const [program, { setup, texts, shelf }] = [latest.value?.program, input.value];
  return (
    !delay.value && program?.texts === texts && program.setup === setup && program.shelf === shelf
  );
});

/** The file in the editor, as the run spells its path. */
export function openFile(): string {
  const name = buffer.peek()?.name ?? "";
  return latest.peek()?.files.read.find((path) => normalise(path) === name) ?? name;
}

function untilCurrent(patienceMs: number): Promise<void> {
  let stop: () => void;
  return new Promise<void>((resolve) => {
    setTimeout(resolve, patienceMs);
    stop = effect(() => {
      if (isCurrent.value) resolve();
    });
  }).then(() => stop());
}

/** An engine that is stopped or replaced meanwhile gives no answer. */
async function attempt<T>(question: (remote: Remote) => Promise<T>): Promise<T | undefined> {
  try {
    if (!latest.peek()) return undefined;
    await loadRest();
    // A new worker may still be loading, and a question would then end it.
    const isReady = isCurrent.peek() || (await live.ask((remote) => remote.hasEngine()));
    return isReady ? await live.ask(question) : undefined;
  } catch {
    return undefined;
  }
}

/** Asks about the text before a position. */
export async function askWhileTyping<T>(
  state: EditorState,
  position: number,
  question: (remote: Remote, file: string, before: string) => Promise<T>,
): Promise<T | undefined> {
  const before = fileText(state).slice(0, fileOffset(state, position));
  await untilCurrent(typingPatienceMs);
  return attempt((remote) => question(remote, openFile(), before));
}

/** Asks about the finished run of the editor's text. Gives nothing if that text changes first. */
export async function askAt<T>(
  view: EditorView,
  position: number,
  question: (remote: Remote, file: string, utf16Offset: number) => Promise<T>,
): Promise<T | undefined> {
  const { state } = view;
  await untilCurrent(pointingPatienceMs);
  const run = latest.peek();
  const holds = (): boolean =>
    !!run && isCurrent.peek() && live.holds(run.program) && view.state.doc === state.doc;
  const answer = await attempt(async (remote) =>
    holds() ? question(remote, openFile(), fileOffset(state, position)) : undefined,
  );
  return holds() ? answer : undefined;
}
