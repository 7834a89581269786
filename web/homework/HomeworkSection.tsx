import type { JSX } from "preact";
import { listDrafts } from "../documents/drafts";
import { openDraft } from "../documents/opening";
import { section } from "../lessons/Entrance";
import { startWriting } from "./writing";

export function HomeworkSection(): JSX.Element {
  const drafts = listDrafts().filter(({ project: { guide } }) => guide?.writing || guide?.exercise);
  return (
    <>
      <p>Set an exercise with a link. There is no account and no server.</p>
      <ol class="prose">
        <li>You write a solution, lock the given lines, and say what an answer must do.</li>
        <li>You hand out a link. It does not hold your solution.</li>
        <li>Students check their answers here, and each hands in a link.</li>
        <li>
          You paste those links here, or give them to <code>dagfold check</code>, and get a table.
        </li>
      </ol>
      <div class="actions">
        <button type="button" class="button primary" onClick={startWriting}>
          Write an exercise
        </button>
      </div>
      <small>It starts from a copy of what is in Source, in that lab.</small>
      {drafts.length > 0 && (
        <ul aria-label="Your exercises and answers">
          {drafts.map((draft) => (
            <li key={draft.id}>
              <button
                type="button"
                class="menu-entry"
                onClick={() => {
                  section.value = undefined;
                  void openDraft(draft);
                }}
              >
                <span>{draft.project.title || "Untitled exercise"}</span>
                <small>{draft.project.guide?.writing ? "Your exercise" : "Your answer"}</small>
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
