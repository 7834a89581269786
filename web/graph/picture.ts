import { computed, effect, signal } from "@preact/signals";
import type { Mention, Picture, PictureQuery } from "../../wasm";
import { follow } from "../engine/answers";
import { latest, stale } from "../engine/runs";
import { selectAll } from "../selection/selection";
import { selectedSubject, subject } from "./subject";
import { look, moveTo, pictureQuery, topic } from "./viewpoint";

export interface TakenPicture extends Picture {
  query: PictureQuery;
  topic: object;
}

/** A picture that takes the engine longer than this waits for a pause in typing. */
const quickMs = 25;
const pauseMs = 300;
let lastCostMs = 0;
let lastRun: unknown;

async function pace(): Promise<void> {
  await new Promise(requestAnimationFrame);
  if (lastCostMs > quickMs && lastRun !== latest.peek())
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
}

const answer = follow(
  computed(() => ({ of: subject.value, query: pictureQuery.value, topic: topic.value })),
  async (remote, { of, query }) => {
    const [startMs, run] = [performance.now(), latest.peek()];
    const taken = await of.picture(remote, query);
    // Only the first picture of a run walks the DAG.
    if (lastRun !== run) [lastRun, lastCostMs] = [run, performance.now() - startMs];
    return taken;
  },
  { pace },
);

/** The last picture there was: it stays while an error hides what is selected. */
export const picture = signal<TakenPicture>();
export const pictureIsStale = computed((): boolean => stale.value || answer.value?.value === null);

effect(() => {
  const found = answer.value;
  if (found?.value !== null) {
    picture.value = found && { ...found.value, query: found.query.query, topic: found.query.topic };
  } else if (found.query.of === selectedSubject.peek() && latest.peek()?.summary.errorCount === 0) {
    selectAll();
  }
});

/** Chooses a node, and moves the graph to it unless it is drawn. */
export function showNode({ key, path }: Mention): void {
  if (picture.value?.graph.nodes.some((node) => node.key === key)) look({ chosen: key });
  else moveTo(path, key);
}
