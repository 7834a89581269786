import { batch, computed, effect, signal } from "@preact/signals";
import type { LookupQuery, TableFigures, TableSetup } from "../../wasm";
import { shown } from "../engine/runs";
import { followPatiently } from "../graph/patience";
import { sharingView, tableHash, tableLookup, tableSize } from "../selection/views";
import type { Study } from "./questions";
import { seek } from "./seek";

/** Lookups are fetched this many at a time, so that most steps need no replay. */
const pageLength = 32;

/** The newest replay that has ended. It stays until the next one does. */
export const study = signal<Study & { setup?: TableSetup }>();
/** Why the last search found nothing. */
export const notFound = signal<string>();

/** Counts the searches that have ended. */
export const searches = signal(0);

export function lookupCount({ moments }: TableFigures): number {
  return moments.at(-1)?.lookups ?? 0;
}

/** The number of the lookup on show. */
export const lookupNumber = computed((): number => {
  const last = study.value ? lookupCount(study.value.figures) - 1 : Infinity;
  return Math.max(Math.min(tableLookup.value, last), 0);
});

const first = computed((): number => lookupNumber.value - (lookupNumber.value % pageLength));

/** Nothing while no view needs a replay; the plot needs one with no setup and no lookups. */
const wanted = computed((): { setup?: TableSetup; query?: LookupQuery } | undefined => {
  if (sharingView.value !== "table") return sharingView.value === "detail" ? {} : undefined;
  return {
    setup: { hash: tableHash.value, isTiny: tableSize.value === "tiny" },
    query: seek.value ?? { first: first.value, count: pageLength, collides: false, node: 0 },
  };
});

const slices = signal(0);
const answer = followPatiently(
  computed(() => ({ wanted: wanted.value, slice: slices.value })),
  async (remote, asked) =>
    asked.wanted ? remote.study(asked.wanted.setup, asked.wanted.query) : null,
  (asked) => !!asked.wanted,
);

/** Whether `study` is of an earlier text or setting. */
export const isReplaying = computed((): boolean => {
  const now = answer.value;
  return !now?.value || now.run !== shown.value || now.query.wanted !== wanted.value;
});

function take(found: Study, query?: LookupQuery): void {
  const sought = seek.peek();
  if (!sought || sought !== query) return;
  const [lookup] = found.lookups;
  seek.value = undefined;
  searches.value = searches.peek() + 1;
  if (lookup) tableLookup.value = lookup.number;
  else if (sought.collides) notFound.value = "No later lookup collides.";
  else if (found.verdict === "stopped") notFound.value = "The replay stopped before that node.";
  else
    notFound.value = "No lookup finds that node: it is built in, or stored apart from the table.";
}

effect(() => {
  const now = answer.value;
  batch(() => {
    const asked = now?.query.wanted;
    if (!now || !asked) study.value = undefined;
    else if (!now.value) slices.value = slices.peek() + 1;
    else {
      // A search brings one lookup at most, so the page before it stays meanwhile.
      const isSearch = asked.query?.count === 1;
      const lookups = [...now.value.lookups, ...((isSearch && study.peek()?.lookups) || [])];
      study.value = { ...now.value, lookups, setup: asked.setup };
      take(now.value, asked.query);
    }
  });
});

effect(() => {
  void [tableLookup.value, tableHash.value, tableSize.value, shown.value];
  notFound.value = undefined;
});
