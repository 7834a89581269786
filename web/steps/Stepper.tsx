import "./steps.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Step } from "../../wasm";
import { Code } from "../editor/Code";
import { PlaceLink } from "../editor/PlaceLink";
import { Sentence } from "../editor/Sentence";
import { isRecords } from "../labs/looks";
import { SelectionChip } from "../selection/SelectionChip";
import { selection } from "../selection/selection";
import { EnlargeButton } from "../ui/EnlargeButton";
import { count, counted } from "../ui/format";
import { GlyphButton } from "../ui/GlyphButton";
import { moveTo, stepByKey } from "./keys";
import { isEngaged, isPlaying, step, stepIndex, stopStepping, togglePlay } from "./stepping";
import { Tables } from "./Tables";

export function StepsTitle(): JSX.Element {
  return selection.value.item ? <SelectionChip /> : <span>{step.value?.title}</span>;
}

export function StepButtons(): JSX.Element | null {
  const now = step.value;
  if (!now?.count) return null;
  const index = stepIndex.value;
  const isLast = index + 1 === now.count;
  return (
    <span class="step-buttons">
      <GlyphButton
        onKeyDown={stepByKey}
        glyph="previous"
        label="Step back"
        shortcut="←"
        off={index === 0}
        onClick={() => moveTo(index - 1)}
      />
      <GlyphButton
        onKeyDown={stepByKey}
        glyph={isPlaying.value ? "pause" : "play"}
        label={isPlaying.value ? "Pause" : "Play"}
        off={now.count === 1}
        onClick={togglePlay}
      />
      <GlyphButton
        onKeyDown={stepByKey}
        glyph="next"
        label="Step forward"
        shortcut="→"
        off={isLast}
        onClick={() => moveTo(index + 1)}
      />
      <GlyphButton
        onKeyDown={stepByKey}
        glyph="over"
        label="Step over"
        shortcut="↓"
        off={isLast}
        onClick={() => moveTo(now.over)}
      />
      <GlyphButton
        onKeyDown={stepByKey}
        glyph="out"
        label="Step out"
        shortcut="↑"
        off={now.depth === 0}
        onClick={() => moveTo(now.out)}
      />
      <GlyphButton
        onKeyDown={stepByKey}
        glyph="stop"
        label="Stop stepping"
        shortcut="Esc"
        off={!isEngaged.value}
        onClick={stopStepping}
      />
      {!isRecords.value && <EnlargeButton />}
    </span>
  );
}

function Rewriting({ now }: { now: Step }): JSX.Element {
  const part = useRef<HTMLElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Unlike scrollIntoView, this leaves the page where it is.
    const [box, marked] = [frame.current, part.current];
    if (box && marked && now.before) box.scrollTop = marked.offsetTop - box.clientHeight / 3;
  }, [now]);
  const result = now.result !== now.part && (
    <span class="step-result">
      <span role="img" aria-label="becomes">
        →
      </span>{" "}
      <Code text={now.result} />
    </span>
  );
  const inner = now.over - now.index - 1;
  return (
    <div class="panel-body step" data-kind={now.kind} ref={frame}>
      <p class="step-sentence" aria-live={isEngaged.value ? "polite" : "off"}>
        <Sentence text={now.sentence} />
      </p>
      {(now.before || now.part || now.after) && (
        <p class="step-expression">
          <Code text={now.before} />
          <mark ref={part}>
            <Code text={now.part} />
          </mark>
          <Code text={now.after} />
          {now.tables.length > 0 && result}
        </p>
      )}
      {now.tables.length === 0 && result}
      <p class="step-context">
        {now.depth > 0 && <span class="step-depth">level {now.depth + 1}</span>}
        <span>
          {now.context}
          {inner > 0 && ` · ${counted(inner, "step")} inside`}
        </span>
        <PlaceLink place={now.place} short />
      </p>
      {now.isAbridged && (
        <p class="muted">There were too many steps to keep, so the later ones have none inside.</p>
      )}
    </div>
  );
}

export function Stepper(): JSX.Element {
  const now = step.value;
  if (!now)
    return (
      <p class="empty">
        {isRecords.value && "Write an expression or a record to step through it."}
      </p>
    );
  if (now.count === 0) {
    return (
      <p class="empty">
        <button type="button" class="button" onClick={() => moveTo(0)}>
          Step through {selection.value.name || now.title}
        </button>
      </p>
    );
  }
  const told = `${count(stepIndex.value + 1)} / ${count(now.count)}`;
  return (
    <>
      <Rewriting now={now} />
      {now.tables.length > 0 && <Tables tables={now.tables} />}
      <div class="step-scrubber">
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={told.replace("/", "of")}
          min={0}
          max={now.count - 1}
          value={stepIndex.value}
          style={{ "--done": stepIndex.value / Math.max(now.count - 1, 1) }}
          onInput={(event) => moveTo(event.currentTarget.valueAsNumber)}
          onKeyDown={stepByKey}
        />
        <span class="step-count">{told}</span>
      </div>
    </>
  );
}
