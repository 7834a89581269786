import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { PlaceLink } from "../editor/PlaceLink";
import type { Run } from "../engine/evaluator";
import { shown } from "../engine/runs";
import { count, counted } from "../ui/format";
import { followPatiently } from "./patience";
import { picture } from "./picture";

const firstFew = 12;
const most = signal(firstFew);

const id = computed((): number => picture.value?.chosen.id ?? 0);
const key = computed((): number => picture.value?.chosen.key ?? 0);
const run = computed(() => (id.value ? picture.value?.run : undefined));

/** A search that took longer than this is not repeated after an edit until the user asks. */
const quickMs = 100;
let slowestMs = 0;
const askedRun = signal<Run>();
const wantedRun = computed(() =>
  askedRun.value === run.value || slowestMs < quickMs ? run.value : undefined,
);

function askAgain(): void {
  slowestMs = 0;
  askedRun.value = run.peek();
}

effect(() => {
  void key.value;
  most.value = firstFew;
  askAgain();
});

const answer = followPatiently(
  computed(() => ({ id: id.value, key: key.value, run: wantedRun.value, most: most.value })),
  async (remote, asked) => {
    // An id means something only in the run that it came from.
    if (!asked.run || asked.run !== shown.peek()) return undefined;
    askedRun.value = asked.run;
    const startMs = performance.now();
    const found = await remote.producers(asked.id, asked.most);
    slowestMs = Math.max(slowestMs, performance.now() - startMs);
    return found;
  },
  (asked, run) => asked.run === run,
);

/** The places in the source that produced the chosen node. */
export function Producers(): JSX.Element {
  const found = answer.value?.query.key === key.value ? answer.value.value : undefined;
  if (run.value && !wantedRun.value) {
    return (
      <p class="producers">
        <button type="button" onClick={askAgain}>
          Find its places in the source
        </button>
      </p>
    );
  }
  if (!found) return <h3>Looking for its places in the source…</h3>;
  if (found.count === 0) return <h3>No expression in the source gives it as a whole</h3>;
  const more = Math.min(found.count - found.places.length, 3 * most.value);
  return (
    <div class="places">
      <h3>Produced at {counted(found.count, "place")}</h3>
      <ul class="producers" aria-label="Places in the source">
        {found.places.map((place, index) => (
          <li key={index}>
            <PlaceLink place={place} />
          </li>
        ))}
        {more > 0 && (
          <li>
            <button
              type="button"
              onClick={() => {
                most.value += more;
              }}
            >
              {count(more)} more
            </button>
          </li>
        )}
      </ul>
    </div>
  );
}
