import type { JSX } from "preact";
import type { Lookup } from "../../wasm";
import { count } from "../ui/format";

/** The table as a lookup found it, with the slots that it read. */
export function Slots({ lookup }: { lookup: Lookup }): JSX.Element {
  const { slots, firstSlot, capacity, size, probes, probeCount } = lookup;
  const home = probes[0]?.slot ?? 0;
  const range = `${count(firstSlot)}–${count(firstSlot + slots.length - 1)}`;
  const summary = `${count(size)} of ${count(capacity)} slots taken`;
  return (
    <figure class="slot-map">
      <div class="slots" role="img" aria-label={summary} data-few={slots.length <= 64}>
        {slots.map((length, index) => {
          const step = (firstSlot + index - home + capacity) % capacity;
          return (
            <i
              key={index}
              title={`slot ${firstSlot + index}`}
              data-holds={length === 0 ? undefined : length === 1 ? "home" : "away"}
              data-read={step < probeCount - 1 ? "passed" : step < probeCount ? "last" : undefined}
            />
          );
        })}
      </div>
      <figcaption>
        <span>
          {summary}
          {slots.length < capacity && `; these are ${range}`}
        </span>
        <span class="slots">
          <i data-holds="home" /> in its own slot
        </span>
        <span class="slots">
          <i data-holds="away" /> pushed along
        </span>
        <span class="slots">
          <i data-read="passed" /> probed
        </span>
      </figcaption>
    </figure>
  );
}
