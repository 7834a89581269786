import { computed, effect, signal } from "@preact/signals";
import type { NodePath, PictureQuery } from "../../wasm";
import { opened } from "../documents/document";
import { isCount, isText, listOf, shape } from "../links/guards";
import { registerView } from "../links/viewState";
import { graphMode } from "../selection/views";
import { selectedSubject, stepSubject } from "./subject";

/** Which part of a graph is drawn. Nodes are held by path or by key, so it outlives edits. */
export interface Viewpoint {
  focus: NodePath;
  /** Where each page that was turned to starts; the last is on show. */
  pages: number[];
  /** How often the limits have been doubled. */
  width: number;
  collapsed: number[];
  /** A node's key, or 0. */
  chosen: number;
}

export const noFocus: NodePath = { item: "", field: "", steps: "" };
export const maxWidth = 3;
const start: Viewpoint = { focus: noFocus, pages: [], width: 0, collapsed: [], chosen: 0 };

export const viewpoint = signal(start);

export function look(change: Partial<Viewpoint>): void {
  viewpoint.value = { ...viewpoint.value, ...change };
}

export function moveTo(focus: NodePath, chosen: number = 0): void {
  const collapsed = viewpoint.value.collapsed.filter((key) => key !== chosen);
  look({ focus, chosen, collapsed, pages: [] });
}

export function toggleCollapsed(key: number): void {
  const { collapsed } = viewpoint.value;
  const others = collapsed.filter((other) => other !== key);
  look({ collapsed: others.length < collapsed.length ? others : [...collapsed, key] });
}

export const pictureQuery = computed((): PictureQuery => {
  const { focus, pages, width, collapsed, chosen } = viewpoint.value;
  const view = {
    asTree: graphMode.value === "tree",
    mostNodes: 48 << width,
    mostChildren: 12 << width,
    first: pages.at(-1) ?? 0,
    collapsed,
  };
  return { view, focus, chosen };
});

const isStepping = computed((): boolean => !!stepSubject.value);

/** A new object whenever the graph is of something else, rather than of the same thing changed. */
export const topic = computed((): object => [
  opened.value,
  selectedSubject.value,
  isStepping.value,
]);

// A document that is opened brings its own viewpoint.
let lastOpened: number | undefined;
effect(() => {
  if (topic.value && lastOpened === opened.peek()) viewpoint.value = start;
  lastOpened = opened.peek();
});

registerView(
  "graphViewpoint",
  viewpoint,
  shape<Viewpoint>({
    focus: shape<NodePath>({ item: isText, field: isText, steps: isText }),
    pages: listOf(isCount),
    width: (value): value is number => isCount(value) && value <= maxWidth,
    collapsed: listOf(isCount),
    chosen: isCount,
  }),
);
