import { computed, signal } from "@preact/signals";
import type { Picture, PictureQuery } from "../../wasm";
import type { Remote } from "../engine/connection";
import { selection } from "../selection/selection";

/** What Graph and Sharing picture. */
export interface Subject {
  /** Shown in place of the selection's name. */
  name?: string;
  /** Null when the run has nothing to show for it. */
  picture(remote: Remote, query: PictureQuery): Promise<Picture | null>;
  /** All of it in Graphviz's language. */
  dot?(remote: Remote): Promise<string>;
}

/** While this is set, the panels picture it and not the selection. Set a new one for each step. */
export const stepSubject = signal<Subject>();

// Apart, so that choosing another bit of the same field changes nothing here.
const item = computed((): string => selection.value.item);
const field = computed((): string => selection.value.field);

export const selectedSubject = computed((): Subject => {
  const selected = { item: item.value, field: field.value };
  return {
    picture: (remote, query) => remote.picture(selected, query),
    dot: (remote) => remote.dot(selected),
  };
});

export const subject = computed((): Subject => stepSubject.value ?? selectedSubject.value);
