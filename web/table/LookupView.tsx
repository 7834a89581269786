import "./lookup.css";
import type { JSX } from "preact";
import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Lookup, Probe } from "../../wasm";
import { visible } from "../graph/boxes";
import { tableLookup } from "../selection/views";
import { count, counted } from "../ui/format";
import { GlyphButton } from "../ui/GlyphButton";
import type { Study } from "./questions";
import { Slots } from "./Slots";
import { findCollision } from "./seek";
import { lookupCount, lookupNumber, notFound, searches } from "./study";

const hex = (word: number): string => word.toString(16).padStart(8, "0");

const outcomes: Record<string, [name: string, meaning: string]> = {
  hit: ["Hit", "was already stored."],
  insert: ["Insert", "is new, and takes the empty slot."],
  miss: ["Miss", "is not stored, because a part of it has failed."],
};

function Stepper({ total }: { total: number }): JSX.Element {
  const at = lookupNumber.value;
  const goTo = (number: number): void => {
    if (Number.isInteger(number)) tableLookup.value = Math.min(Math.max(number, 0), total - 1);
  };
  const field = { min: 1, max: total, value: at + 1 };
  const enter = (event: Event): void => goTo((event.target as HTMLInputElement).valueAsNumber - 1);
  return (
    <div class="lookup-stepper" style={{ "--digits": `${total}`.length }}>
      <h3>
        Lookup <input type="number" aria-label="Lookup number" {...field} onChange={enter} /> of{" "}
        {count(total)}
      </h3>
      <span>
        <GlyphButton
          glyph="previous"
          label="Previous lookup"
          off={at === 0}
          onClick={() => goTo(at - 1)}
        />
        <input type="range" aria-label="Lookup" {...field} onInput={enter} />
        <GlyphButton
          glyph="next"
          label="Next lookup"
          off={at === total - 1}
          onClick={() => goTo(at + 1)}
        />
      </span>
      <button type="button" class="button small" onClick={() => findCollision(at + 1)}>
        Next collision
      </button>
    </div>
  );
}

function Words({ lookup: { words, wordCount } }: { lookup: Lookup }): JSX.Element {
  return (
    <div>
      <h4>
        The <dfn>key</dfn>: the words that make this node what it is
      </h4>
      <ol class="lines" aria-label="Words of the key">
        {words.map(({ value, meaning }, index) => (
          <li key={index}>
            <code>{hex(value)}</code> <span>{visible(meaning)}</span>
          </li>
        ))}
        {wordCount > words.length && <li>and {counted(wordCount - words.length, "more word")}</li>}
      </ol>
    </div>
  );
}

function describeProbe(probe: Probe, lookup: Lookup, isLast: boolean): string {
  if (!probe.kind) return "empty, so the key is new";
  if (isLast) return "equal hash, equal key: found";
  const reason = probe.hash === lookup.hash ? "equal hash, other key" : "other hash";
  return `${reason}: ${probe.kind} ${visible(probe.text)}`;
}

function Probes({ lookup }: { lookup: Lookup }): JSX.Element {
  const { hash, capacity, probes, probeCount } = lookup;
  const skipped = probeCount - probes.length;
  return (
    <div>
      <h4>
        Its <dfn>hash</dfn> is <code>{hex(hash)}</code>, whose top {Math.log2(capacity)} bits pick
        slot {count(probes[0]?.slot ?? 0)}
      </h4>
      <ol class="lines" aria-label="Slots probed">
        {probes.map((probe, index) => {
          const isLast = index === probes.length - 1;
          return (
            <Fragment key={probe.slot}>
              {isLast && skipped > 0 && <li>and {counted(skipped, "more slot")}, then</li>}
              <li>
                <code>slot {probe.slot}</code> <span>{describeProbe(probe, lookup, isLast)}</span>
              </li>
            </Fragment>
          );
        })}
      </ol>
      <p class="note">
        Reading a slot is a <dfn>probe</dfn>. A lookup that needs more than one is a{" "}
        <dfn>collision</dfn>.
      </p>
    </div>
  );
}

/** What a search finds is scrolled into view, also when it is what opens the table. */
let searchesSeen = 0;

/** One request, from its key to its outcome. */
export function LookupView({ study }: { study: Study }): JSX.Element {
  // The lookup before stays while its successor is fetched.
  const kept = useRef<Lookup | undefined>(undefined);
  kept.current = study.lookups.find(({ number }) => number === lookupNumber.value) ?? kept.current;
  const [lookup, total] = [kept.current, lookupCount(study.figures)];
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (searchesSeen < searches.value) section.current?.scrollIntoView({ block: "nearest" });
    searchesSeen = searches.value;
  }, [searches.value]);
  if (total === 0) return <p class="note">This program looks nothing up.</p>;
  const [name, meaning] = outcomes[lookup?.outcome ?? ""] ?? [];
  return (
    <section ref={section} class="lookup" aria-label="One lookup" data-outcome={lookup?.outcome}>
      <Stepper total={total} />
      <p class="outcome" aria-live="polite">
        {notFound.value && <span class="not-found">{notFound.value} </span>}
        {lookup && (
          <>
            <b>{name}</b> after {counted(lookup.probeCount, "probe")}: the {lookup.kind}{" "}
            <code>{visible(lookup.text)}</code> {meaning}
          </>
        )}
      </p>
      {lookup && <Slots lookup={lookup} />}
      {lookup && (
        <div class="blocks">
          <Words lookup={lookup} />
          <Probes lookup={lookup} />
        </div>
      )}
    </section>
  );
}
