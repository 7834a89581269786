import { batch, computed, signal } from "@preact/signals";
import type { Comparison, ListQuery } from "../../wasm";
import { cursor } from "../editor/marks";
import { isFlag, isText, listOf, oneOf, optional, shape } from "../links/guards";
import { registerView } from "../links/viewState";
import type { RowRequest } from "./questions";

export const modes = ["list", "text", "json"] as const;
export type Mode = (typeof modes)[number];

/** What the list shows. Following a reference or comparing makes a new one, with a way back. */
export interface Scene {
  filter: string;
  /** The key of the one item to show, or empty for all. */
  only: string;
  comparison?: Comparison;
}

type Folds = Pick<ListQuery, "opened" | "closed">;

/** What a link keeps of the panel. */
interface ResultView extends Scene, Folds {
  mode: Mode;
  withIncluded: boolean;
  hidesDefaults: boolean;
}

export const mode = signal<Mode>("list");
export const scene = signal<Scene>({ filter: "", only: "" });
export const withIncluded = signal(false);
export const hidesDefaults = signal(false);
/** Whether the list holds just what the statement at the editor's cursor made. */
export const followsCursor = signal(false);
/** Counts the documents opened: one is no edit of another. */
export const documentNumber = signal(0);

const folds = signal<Folds>({ opened: [], closed: [] });

const listQuery = computed((): ListQuery => {
  const { filter, only } = scene.value;
  const at = followsCursor.value && !only ? cursor.value : undefined;
  return {
    filter,
    only,
    withIncluded: withIncluded.value,
    hidesDefaults: hidesDefaults.value,
    madeIn: at?.file ?? "",
    madeAtUtf16: at?.utf16Offset ?? 0,
    ...folds.value,
  };
});

/** Rows are fetched in whole blocks, so that most scrolling needs no new page. */
const blockRows = 32;
const first = signal(0);
const end = signal(2 * blockRows);

/** The rows around what is on screen. */
export const rowRequest = computed(
  (): RowRequest => ({
    list: listQuery.value,
    comparison: scene.value.comparison,
    first: first.value,
    count: end.value - first.value,
    document: documentNumber.value,
  }),
);

export function showRows(firstVisible: number, lastVisible: number): void {
  batch(() => {
    first.value = Math.max(Math.floor(firstVisible / blockRows) - 1, 0) * blockRows;
    end.value = (Math.floor(lastVisible / blockRows) + 2) * blockRows;
  });
}

export function setFilter(filter: string): void {
  batch(() => {
    scene.value = { ...scene.value, filter };
    showRows(0, 0);
  });
}

export function setOpen(item: string, open: boolean): void {
  const { opened, closed } = folds.value;
  const others = (keys: string[]): string[] => keys.filter((key) => key !== item);
  folds.value = open
    ? { opened: [...others(opened), item], closed: others(closed) }
    : { opened: others(opened), closed: [...others(closed), item] };
}

registerView<ResultView>(
  "result",
  {
    get value(): ResultView {
      return {
        ...scene.value,
        ...folds.value,
        mode: mode.value,
        withIncluded: withIncluded.value,
        hidesDefaults: hidesDefaults.value,
      };
    },
    // Set whenever a document is opened.
    set value(view: ResultView) {
      const { filter, only, comparison, opened, closed } = view;
      scene.value = { filter, only, comparison };
      folds.value = { opened, closed };
      mode.value = view.mode;
      withIncluded.value = view.withIncluded;
      hidesDefaults.value = view.hidesDefaults;
      followsCursor.value = false;
      documentNumber.value++;
      showRows(0, 0);
    },
  },
  shape<ResultView>({
    filter: isText,
    only: isText,
    comparison: optional(shape<Comparison>({ left: isText, right: isText, withEqual: isFlag })),
    opened: listOf(isText),
    closed: listOf(isText),
    mode: oneOf(modes),
    withIncluded: isFlag,
    hidesDefaults: isFlag,
  }),
);
