import { computed, effect, signal } from "@preact/signals";
import type { Mention, Picture, PictureQuery } from "../../wasm";
import type { Run } from "../engine/evaluator";
import { latest, stale } from "../engine/runs";
import { selectAll } from "../selection/selection";
import { followPatiently } from "./patience";
import { selectedSubject, subject } from "./subject";
import { look, moveTo, pictureQuery, topic } from "./viewpoint";

export interface TakenPicture extends Picture {
  query: PictureQuery;
  topic: object;
  /** The run that its ids belong to. */
  run: Run;
}

const answer = followPatiently(
  computed(() => ({ of: subject.value, query: pictureQuery.value, topic: topic.value })),
  (remote, { of, query }) => of.picture(remote, query),
);

/** The last picture there was: it stays while an error hides what is selected. */
export const picture = signal<TakenPicture>();
export const pictureIsStale = computed((): boolean => stale.value || answer.value?.value === null);

effect(() => {
  const found = answer.value;
  if (found?.value !== null) {
    picture.value = found && {
      ...found.value,
      query: found.query.query,
      topic: found.query.topic,
      run: found.run,
    };
  } else if (found.query.of === selectedSubject.peek() && latest.peek()?.summary.errorCount === 0) {
    selectAll();
  }
});

/** Chooses a node, and moves the graph to it unless it is drawn. */
export function showNode({ key, path }: Mention): void {
  if (picture.value?.graph.nodes.some((node) => node.key === key)) look({ chosen: key });
  else moveTo(path, key);
}
