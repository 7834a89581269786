import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Field } from "../app/Field";
import { change } from "../documents/document";
import { listDrafts } from "../documents/drafts";
import { openDraft } from "../documents/opening";
import { ownFiles, part, switches } from "../files/project";
import { guide } from "../lessons/Entrance";
import { GuidePanel } from "../lessons/GuidePanel";
import { leave } from "../lessons/opening";
import { isText } from "../links/guards";
import { shareOrAsk } from "../links/share";
import { Checker } from "./Checker";
import { type Exercise, fill } from "./exercise";
import { Marking } from "./Marking";

const title = part("title");

/** For a student who comes back by the teacher's link. */
function EarlierAnswer({ exercise }: { exercise: Exercise }): JSX.Element | null {
  const isUntouched = ownFiles.value.get(exercise.main) === fill(exercise, exercise.start);
  const earlier = useMemo(() => {
    const [wanted, start] = [JSON.stringify(exercise), fill(exercise, exercise.start)];
    return listDrafts().find(
      ({ project: { guide, files } }) =>
        JSON.stringify(guide?.exercise) === wanted && !files.some(({ text }) => text === start),
    );
  }, [exercise, isUntouched]);
  if (!earlier || !isUntouched) return null;
  return (
    <p class="verdict">
      You have worked on this before.{" "}
      <button type="button" class="link" onClick={() => openDraft(earlier)}>
        Go on with your answer
      </button>
    </p>
  );
}

/** An exercise as a student has it. */
export function Assignment({ exercise }: { exercise: Exercise }): JSX.Element {
  const student = guide.value?.student;
  const hasOtherSwitches =
    [...switches.value].sort().join() !== [...exercise.switches].sort().join();
  return (
    <GuidePanel name="Homework" page="assignment" onClose={leave}>
      <h3>{title}</h3>
      {exercise.task && <p class="task">{exercise.task}</p>}
      <EarlierAnswer exercise={exercise} />
      <Checker exercise={exercise} praise="You can hand it in." listsRequirements />
      {hasOtherSwitches && (
        <p class="muted">Your answer is checked with the switches as they were handed out.</p>
      )}
      {exercise.hint && (
        <details>
          <summary>Hint</summary>
          <p class="task">{exercise.hint}</p>
        </details>
      )}
      <div class="card">
        <Field
          label="Your name"
          value={isText(student) ? student : ""}
          hint="The link holds your name and your answer. Send it to your teacher."
          onInput={(name) => change({ guide: { exercise, student: name } })}
        />
        <div class="actions">
          <button type="button" class="button" onClick={shareOrAsk}>
            Copy the link to hand in
          </button>
        </div>
      </div>
      <Marking prepare={async () => exercise} />
    </GuidePanel>
  );
}
