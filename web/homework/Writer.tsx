import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Requirement } from "../../wasm";
import { Field } from "../app/Field";
import { change } from "../documents/document";
import { view } from "../editor/view";
import { project } from "../files/project";
import { GuidePanel } from "../lessons/GuidePanel";
import { leave } from "../lessons/opening";
import { Snippet, Words } from "../lessons/Snippet";
import { shareOrAsk } from "../links/share";
import { fill } from "./exercise";
import { type Review, review, solutionLines } from "./handout";
import { kinds } from "./kinds";
import { Marking } from "./Marking";
import { RequirementBox } from "./RequirementBox";
import { gapLines, rewrite, type Writing } from "./writing";

/** A review runs the program several times, so it waits for a pause in typing. */
const pauseMs = 300;

function Gap({ writing }: { writing: Writing }): JSX.Element {
  const lineCount = solutionLines().length;
  const [first, last] = gapLines(writing, lineCount);
  const setGap = (from: number, to: number): void => {
    const inside = (line: number): number => Math.min(Math.max(Math.trunc(line), 1), lineCount);
    rewrite({ above: inside(from) - 1, below: lineCount - inside(to) });
  };
  const takeSelection = (): void => {
    const { doc, selection } = view.state;
    const { from, to } = selection.main;
    setGap(doc.lineAt(from).number, doc.lineAt(Math.max(from, to - 1)).number);
  };
  const box = (label: string, value: number, set: (line: number) => void): JSX.Element => (
    <input
      type="number"
      class="input"
      aria-label={label}
      min={1}
      max={lineCount}
      value={value}
      onChange={({ currentTarget }) => set(currentTarget.valueAsNumber || value)}
    />
  );
  return (
    <div class="dialog-field">
      <div class="gap-lines">
        <b>Students write lines</b>
        {box("First line", first, (line) => setGap(line, Math.max(line, last)))} to
        {box("Last line", last, (line) => setGap(Math.min(line, first), line))}
        <button type="button" class="link" onClick={takeSelection}>
          Use the selected lines
        </button>
      </div>
      <small>These lines stay out of the link. The shaded ones are handed out, locked.</small>
    </div>
  );
}

function Readiness({ reviewed }: { reviewed?: Review }): JSX.Element {
  if (!reviewed) return <p class="verdict">Checking…</p>;
  const { fault, caution } = reviewed;
  return (
    <p class="verdict" data-passes={!fault}>
      <b>{fault ? "Not ready." : "Ready."}</b>{" "}
      <Words text={fault || caution || "Your solution passes, and the trivial answers do not."} />
    </p>
  );
}

/** An exercise as its teacher has it. */
export function Writer({ writing }: { writing: Writing }): JSX.Element {
  const reviewed = useSignal<Review>();
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(async () => {
      const outcome = await review(writing);
      if (isWanted) reviewed.value = outcome;
    }, pauseMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [project.value]);

  const { requirements } = writing;
  const put = (index: number, changed?: Requirement): void =>
    rewrite({ requirements: requirements.toSpliced(index, 1, ...(changed ? [changed] : [])) });
  const added = useRef<number>(undefined);
  const add = (kind: string): void => {
    added.current = requirements.length;
    put(requirements.length, { kind, of: "", text: "" });
  };
  const exercise = reviewed.value?.exercise;
  return (
    <GuidePanel name="Homework" detail="Writing an exercise" page="writer" onClose={leave}>
      <p>Write the whole solution in Source. Then choose the lines that students must write.</p>
      <Field label="Title" value={project.value.title} onInput={(title) => change({ title })} />
      <Field label="Task" value={writing.task} rows={3} onInput={(task) => rewrite({ task })} />
      <Field label="Hint, if any" value={writing.hint} onInput={(hint) => rewrite({ hint })} />
      <Gap writing={writing} />
      <Field
        label="Starting code"
        value={writing.start}
        rows={3}
        isCode
        hint="What students find in place of those lines."
        onInput={(start) => rewrite({ start })}
      />
      {requirements.map((requirement, index) => (
        <RequirementBox
          key={index}
          requirement={requirement}
          finding={reviewed.value?.findings[index]}
          isNew={index === added.current}
          onChange={(changed) => put(index, changed)}
        />
      ))}
      <details class="adding" open={requirements.length === 0}>
        <summary>Add a requirement</summary>
        <div class="actions">
          {Object.entries(kinds).map(([kind, wording]) => (
            <button key={kind} type="button" class="button small" onClick={() => add(kind)}>
              {wording?.name}
            </button>
          ))}
        </div>
      </details>
      <div role="status" aria-label="Readiness">
        <Readiness reviewed={reviewed.value} />
      </div>
      <div class="actions">
        <button type="button" class="button primary" onClick={shareOrAsk}>
          Copy the link to hand out
        </button>
      </div>
      <details>
        <summary>The code that students get</summary>
        {exercise && <Snippet text={fill(exercise, exercise.start)} />}
      </details>
      <Marking prepare={async () => (await review(writing)).exercise} />
    </GuidePanel>
  );
}
