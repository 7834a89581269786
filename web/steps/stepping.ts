import { computed, effect, signal } from "@preact/signals";
import type { Selection, Step } from "../../wasm";
import { cursor, highlight } from "../editor/marks";
import { afterPaint, follow } from "../engine/answers";
import { shown } from "../engine/runs";
import { stepSubject } from "../graph/subject";
import { isCount, isFlag, isText, optional, shape } from "../links/guards";
import { registerView } from "../links/viewState";
import { selection } from "../selection/selection";
import { count } from "../ui/format";

interface Stepping extends Selection {
  index: number;
  /** Whether it was the selection, or only what Steps showed for want of one. */
  selected: boolean;
}

/** Taking steps runs statements again. Past this many steps of work, that waits to be asked for. */
const unaskedWork = 200_000;
const playMs = 1100;

const stepping = signal<Stepping>();
const isStepping = shape<Stepping>({
  item: isText,
  field: isText,
  index: isCount,
  selected: isFlag,
});
registerView("step", stepping, optional(isStepping));

/** Where the user has stepped to, unless something else has been selected since. */
const position = computed((): Stepping | undefined => {
  const { item, field } = selection.value;
  const now = stepping.value;
  const holds = now?.selected ? now.item === item && now.field === field : !item;
  return holds ? now : undefined;
});

/** With nothing selected: the expression at the caret, or the last; "" leaves it to the engine. */
const nearestItem = computed((): string => {
  const { file, utf16Offset } = cursor.value;
  const values = shown.value?.summary.values ?? [];
  const atCaret = values.findIndex(
    ({ place }) =>
      place.file === file && place.utf16Begin <= utf16Offset && utf16Offset <= place.utf16End,
  );
  return values.length > 0 ? `expression ${atCaret < 0 ? values.length - 1 : atCaret}` : "";
});

const item = computed(
  (): string => position.value?.item ?? (selection.value.item || nearestItem.value),
);
const field = computed((): string => selection.value.field);
const query = computed(() => ({
  subject: { item: item.value, field: field.value },
  index: position.value?.index ?? 0,
  mostWork: position.value ? Number.POSITIVE_INFINITY : unaskedWork,
}));

const answer = follow(
  query,
  (remote, { subject, index, mostWork }) => remote.step(subject, index, mostWork),
  { pace: afterPaint },
);

/** The step on show. Its `count` is 0 until it is asked for, where taking it would be slow. */
export const step = computed((): Step | undefined => answer.value?.value ?? undefined);
/** Until the user steps, the source and the graph do not follow. */
export const isEngaged = computed((): boolean => !!position.value && !!step.value?.count);
export const isPlaying = signal(false);

/** Where the user has got to, which the step on show may lag behind. */
export const stepIndex = computed((): number =>
  Math.min(position.value?.index ?? 0, Math.max((step.value?.count ?? 0) - 1, 0)),
);

export function goTo(index: number): void {
  const now = step.value;
  if (!now) return;
  stepping.value = {
    item: selection.value.item || now.item,
    field: field.value,
    index: Math.max(0, Math.min(index, now.count - 1)),
    selected: !!selection.value.item,
  };
}

export function stopStepping(): void {
  isPlaying.value = false;
  stepping.value = undefined;
}

export function togglePlay(): void {
  isPlaying.value = !isPlaying.value;
  if (isPlaying.value) goTo(stepIndex.value + 1 === step.value?.count ? 0 : stepIndex.value);
}

// An error may only hide what is being stepped through; a sound text without it has dropped it.
effect(() => {
  const found = answer.value;
  if (found?.value === null && found.query === query.peek() && found.run.summary.errorCount === 0)
    stopStepping();
});

effect(() => {
  if (!isPlaying.value) return;
  const now = step.value;
  if (!position.value || !now || stepIndex.value + 1 === now.count) {
    isPlaying.value = false;
    return;
  }
  const timer = setTimeout(() => goTo(stepIndex.value + 1), playMs);
  return () => clearTimeout(timer);
});

effect(() => {
  const now = isEngaged.value ? step.value : undefined;
  const subject = { item: now?.item ?? "", field: answer.peek()?.query.subject.field ?? "" };
  highlight.value = now?.place;
  stepSubject.value = now && {
    name: `After step ${count(now.index + 1)} of ${count(now.count)}`,
    picture: (remote, asked) => remote.stepPicture(subject, now.index, asked),
  };
});
