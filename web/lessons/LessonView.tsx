import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { IconButton } from "../files/IconButton";
import { Checker, putAnswer } from "../homework/Checker";
import { copyAddress } from "./copying";
import { guide, section } from "./Entrance";
import { GuidePanel } from "./GuidePanel";
import { Html } from "./Html";
import type { Practice, Prediction } from "./lesson";
import { leave, openPage } from "./opening";
import { lessons, type Place, placeOf } from "./place";
import { done, markDone } from "./progress";
import { Snippet, Words } from "./Snippet";

function Predicting({ place, prediction }: { place: Place; prediction: Prediction }): JSX.Element {
  const { choices, right, html } = prediction;
  const choice = guide.value?.choice;
  const hasChosen = choice !== undefined;
  const explanation = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (hasChosen) explanation.current?.scrollIntoView({ block: "nearest" });
  }, [hasChosen]);
  return (
    <>
      <Snippet text={place.page.program.text} />
      <fieldset class="predictions" aria-label="Your prediction">
        {choices.map((text, index) => (
          <button
            key={text}
            type="button"
            aria-pressed={index === choice}
            aria-disabled={hasChosen}
            data-right={hasChosen ? index === right : undefined}
            onClick={() => hasChosen || openPage(place, index)}
          >
            <span>
              <Words text={text} />
            </span>
          </button>
        ))}
      </fieldset>
      <div role="status" ref={explanation}>
        {hasChosen && (
          <>
            <p class="verdict" data-passes={choice === right}>
              <b>{choice === right ? "Right." : "Not quite."}</b> Now look at the panels.
            </p>
            <Html html={html} />
          </>
        )}
      </div>
    </>
  );
}

function Practising({ id, practice }: { id: string; practice: Practice }): JSX.Element {
  const { exercise, hint, solution, why } = practice;
  return (
    <>
      <Checker
        exercise={exercise}
        praise="That finishes this lesson."
        onPass={() => markDone(id)}
      />
      <details>
        <summary>Hint</summary>
        <Html html={hint} />
      </details>
      <details>
        <summary>Solution</summary>
        <Snippet text={solution} />
        <Html html={why} />
        <button type="button" class="button small" onClick={() => putAnswer(exercise, solution)}>
          Put it in the editor
        </button>
      </details>
    </>
  );
}

function Turning({ place: { lesson, index } }: { place: Place }): JSX.Element {
  const following = placeOf(lessons[lessons.indexOf(lesson) + 1]?.id, 0);
  const [previous, next] = [placeOf(lesson.id, index - 1), placeOf(lesson.id, index + 1)];
  const onward = next ?? following;
  const showContents = (): void => {
    section.value = "lessons";
  };
  return (
    <nav class="turning" aria-label="Pages of the lesson">
      <button
        type="button"
        class="button"
        onClick={() => (previous ? openPage(previous) : showContents())}
      >
        {previous ? "Back" : "All lessons"}
      </button>
      <span>
        {lesson.pages.map((page, position) => (
          <button
            key={page.title}
            type="button"
            class="dot"
            title={page.title}
            aria-label={`Page ${position + 1}: ${page.title}`}
            aria-current={position === index ? "step" : undefined}
            onClick={() => openPage({ lesson, page, index: position })}
          />
        ))}
      </span>
      <button
        type="button"
        class={next || done.value.has(lesson.id) ? "button primary" : "button"}
        onClick={() => (onward ? openPage(onward) : showContents())}
      >
        {next ? "Next" : following ? "Next lesson" : "Finish"}
      </button>
    </nav>
  );
}

export function LessonView({ place }: { place: Place }): JSX.Element {
  const { lesson, page, index } = place;
  const key = `${lesson.id}/${index}`;
  return (
    <GuidePanel
      name="Lesson"
      detail={`${lessons.indexOf(lesson) + 1} of ${lessons.length}`}
      tools={
        <IconButton
          icon="m6 10 4-4M7 4l1-1a3.5 3.5 0 0 1 5 5l-1 1M9 12l-1 1a3.5 3.5 0 0 1-5-5l1-1"
          label="Copy the lesson's link"
          onClick={() => copyAddress(`lesson/${lesson.id}`)}
        />
      }
      footer={<Turning place={place} />}
      page={key}
      onClose={leave}
    >
      <article key={key}>
        <hgroup>
          <p>{lesson.title}</p>
          <h3>{page.title}</h3>
        </hgroup>
        <Html html={page.html} />
        {page.prediction && <Predicting place={place} prediction={page.prediction} />}
        {page.practice && <Practising id={lesson.id} practice={page.practice} />}
      </article>
    </GuidePanel>
  );
}
