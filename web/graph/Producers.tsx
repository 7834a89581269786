import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { PlaceLink } from "../editor/PlaceLink";
import { shown } from "../engine/runs";
import { count, counted } from "../ui/format";
import { followPatiently } from "./patience";
import { picture } from "./picture";

const firstFew = 12;
const most = signal(firstFew);

const id = computed((): number => picture.value?.chosen.id ?? 0);
const key = computed((): number => picture.value?.chosen.key ?? 0);
const run = computed(() => (id.value ? picture.value?.run : undefined));

effect(() => {
  void key.value;
  most.value = firstFew;
});

const answer = followPatiently(
  computed(() => ({ id: id.value, key: key.value, run: run.value, most: most.value })),
  // An id means something only in the run that it came from.
  async (remote, asked) =>
    asked.run && asked.run === shown.peek() ? remote.producers(asked.id, asked.most) : undefined,
);

/** The places in the source that produced the chosen node. */
export function Producers(): JSX.Element {
  const found = answer.value?.query.key === key.value ? answer.value.value : undefined;
  if (!found) return <h3>Looking for its places in the source…</h3>;
  if (found.count === 0) return <h3>No expression in the source gives it as a whole</h3>;
  const more = Math.min(found.count - found.places.length, 3 * most.value);
  return (
    <>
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
    </>
  );
}
