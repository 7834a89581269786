import type { JSX } from "preact";
import { Icon } from "../ui/Icon";
import { copyAddress } from "./copying";
import type { Lesson } from "./lesson";
import { openLecture, openPage } from "./opening";
import { lecture, lessons, placeOf } from "./place";
import { done, forgetProgress } from "./progress";

function Row({ lesson, number }: { lesson: Lesson; number: number }): JSX.Element {
  const isDone = done.value.has(lesson.id);
  const first = placeOf(lesson.id, 0);
  return (
    <li>
      <button type="button" class="lesson-row" onClick={() => first && openPage(first)}>
        {isDone ? (
          <span class="lesson-number" role="img" aria-label="Done" data-done>
            <Icon path="m3.5 8.5 3 3 6-7" />
          </span>
        ) : (
          <span class="lesson-number">{number}</span>
        )}
        <b>{lesson.title}</b>
        <small>{lesson.about}</small>
      </button>
    </li>
  );
}

function LectureCard(): JSX.Element {
  const minutesOf = (count: number): number =>
    lecture.slides.slice(0, count).reduce((sum, { minutes }) => sum + minutes, 0);
  return (
    <div class="card">
      <h3>A {minutesOf(lecture.slides.length)}-minute lecture</h3>
      <p>The course as {lecture.slides.length} live slides, with questions to put to the room.</p>
      <div class="actions">
        <button type="button" class="button" onClick={() => openLecture()}>
          Present it
        </button>
        <button type="button" class="button" onClick={() => copyAddress("lecture")}>
          Copy its link
        </button>
      </div>
      <details>
        <summary>Timetable</summary>
        <ol class="timetable">
          {lecture.slides.map(({ topic }, index) => (
            <li key={topic}>
              <span class="muted">0:{String(minutesOf(index)).padStart(2, "0")}</span> {topic}
            </li>
          ))}
        </ol>
      </details>
    </div>
  );
}

export function Contents(): JSX.Element {
  const count = lessons.filter(({ id }) => done.value.has(id)).length;
  const forget = (): void => {
    if (confirm("Mark every lesson as not done? Your answers stay, as drafts.")) forgetProgress();
  };
  return (
    <>
      <p>From a textbook's DAG to the inside of LLVM, five minutes at a time.</p>
      <div class="course-progress">
        <progress aria-label="Lessons done" value={count} max={lessons.length} />
        <span>
          {count} of {lessons.length} done
        </span>
        {count > 0 && (
          <button type="button" class="link" onClick={forget}>
            Reset
          </button>
        )}
      </div>
      <ul aria-label="Lessons">
        {lessons.map((lesson, index) => (
          <Row key={lesson.id} lesson={lesson} number={index + 1} />
        ))}
      </ul>
      <LectureCard />
    </>
  );
}
