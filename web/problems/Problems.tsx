import "./problems.css";
import type { JSX } from "preact";
import type { Problem } from "../../wasm";
import { PlaceLink } from "../editor/PlaceLink";
import {
  delay,
  latest,
  maxWorkLimit,
  raiseWorkLimit,
  stale,
  workLimitFactor,
} from "../engine/runs";
import { isRecords } from "../labs/looks";
import { count } from "../ui/format";
import { lazy } from "../ui/lazy";

const InfixOffer = lazy(async () => (await import("../labs/InfixOffer")).InfixOffer);

function ProblemEntry({ problem, canRaise }: { problem: Problem; canRaise: boolean }): JSX.Element {
  return (
    <li class={`problem ${problem.severity}`}>
      <p>
        <b>{problem.severity}</b> <span>{problem.message}</span> <PlaceLink place={problem.place} />
      </p>
      {problem.notes.map((note, index) => (
        <p class="problem-note" key={index}>
          <span>{note.text}</span> <PlaceLink place={note.place} />
        </p>
      ))}
      {problem.code === "limit-work" && canRaise && (
        <button type="button" class="button small" onClick={raiseWorkLimit}>
          Allow {workLimitFactor}× more work
        </button>
      )}
    </li>
  );
}

export function Problems(): JSX.Element | null {
  const run = latest.value;
  // While a delay lasts, the problems on hand belong to an earlier text or work limit.
  if (!run || delay.value) return null;
  const { hiddenProblems } = run.summary;
  // Dumps stand in the result, unless that is from an earlier text.
  const problems = run.summary.problems.filter(
    ({ severity }) => severity !== "note" || stale.value,
  );
  if (problems.length === 0) return null;
  const canRaise = run.program.workLimit < maxWorkLimit;
  return (
    <ul class="problems" aria-label="Problems">
      {isRecords.value && run.summary.errorCount > 0 && <InfixOffer run={run} />}
      {problems.map((problem, index) => (
        <ProblemEntry key={index} problem={problem} canRaise={canRaise} />
      ))}
      {hiddenProblems > 0 && <li class="problem muted">and {count(hiddenProblems)} more</li>}
    </ul>
  );
}
