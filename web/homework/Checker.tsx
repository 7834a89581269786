import "./homework.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Verdict } from "../../wasm";
import { view } from "../editor/view";
import { ownFiles } from "../files/project";
import { openTab } from "../files/tabs";
import { Words } from "../lessons/Snippet";
import { check } from "./checking";
import { type Exercise, fill } from "./exercise";
import { kinds } from "./kinds";

/** As an edit, which the editor can undo. */
export function putAnswer(exercise: Exercise, answer: string): void {
  openTab(exercise.main);
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: fill(exercise, answer) },
  });
}

function Requirements({
  exercise,
  verdict,
}: {
  exercise: Exercise;
  verdict?: Verdict;
}): JSX.Element {
  return (
    <ul class="requirements" aria-label="Requirements">
      {exercise.requirements.map((requirement, index) => {
        const finding = verdict?.findings[index];
        const state = finding ? (finding.fault ? "Not met" : "Met") : "Not checked";
        return (
          <li key={index}>
            <span class="tick" role="img" aria-label={state} />
            <span>
              <Words text={kinds[requirement.kind]?.sentence(requirement) ?? requirement.kind} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}

interface Props {
  exercise: Exercise;
  /** Follows "Correct." */
  praise: string;
  listsRequirements?: boolean;
  onPass?: () => void;
}

export function Checker({ exercise, praise, listsRequirements, onPass }: Props): JSX.Element {
  const last = useSignal<{ text: string; verdict?: Verdict }>();
  const text = ownFiles.value.get(exercise.main) ?? "";
  // A verdict is about one text, and goes with it.
  const current = last.value?.text === text ? last.value : undefined;
  const verdict = current?.verdict;
  const checkNow = async (): Promise<void> => {
    last.value = { text };
    const found = await check(exercise, text);
    if (last.value?.text === text) last.value = { text, verdict: found };
    if (!found.fault) onPass?.();
  };
  const restart = (): void => {
    if (confirm("Replace your answer with the starting code?")) putAnswer(exercise, exercise.start);
  };
  return (
    <>
      {listsRequirements && <Requirements exercise={exercise} verdict={verdict} />}
      <div class="actions">
        <button type="button" class="button primary" onClick={checkNow}>
          Check
        </button>
        {text !== fill(exercise, exercise.start) && (
          <button type="button" class="button" onClick={restart}>
            Start again
          </button>
        )}
      </div>
      <div role="status" aria-label="Verdict">
        {current && !verdict && <p class="verdict">Checking…</p>}
        {verdict && (
          <p class="verdict" data-passes={!verdict.fault}>
            <b>{verdict.fault ? "Not yet." : "Correct."}</b>{" "}
            <Words text={verdict.fault || praise} />
          </p>
        )}
      </div>
    </>
  );
}
