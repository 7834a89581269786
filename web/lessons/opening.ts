import { effect } from "@preact/signals";
import { labOfFile } from "../../wasm/labs";
import { open } from "../documents/document";
import { listDrafts } from "../documents/drafts";
import { openDraft, openExample } from "../documents/opening";
import { examples } from "../examples/catalogue";
import { type Project, projectOf, slideIndex } from "../files/project";
import { section } from "./Entrance";
import type { Program } from "./lesson";
import { lecture, lessons, type Place } from "./place";

export function projectFor({ main, text, switches }: Program): Project {
  return { ...projectOf(text, main), switches };
}

export function showAddress(fragment: string): void {
  history.replaceState(null, "", `#${fragment}`);
}

/** A prediction's program is opened only with a `choice`. An exercise resumes its last draft. */
export async function openPage({ lesson, page, index }: Place, choice?: number): Promise<void> {
  const { program, prediction, practice } = page;
  section.value = undefined;
  const answer = listDrafts().find(
    ({ project: { guide } }) => practice && guide?.lesson === lesson.id && guide.page === index,
  );
  if (answer) return openDraft(answer, program.view);

  const isWithheld = prediction && choice === undefined;
  const waiting = `${labOfFile(program.main) === "metadata" ? ";" : "//"} Predict first. Then it runs here.\n`;
  const text = isWithheld ? waiting : program.text;
  const title = `Lesson ${lessons.indexOf(lesson) + 1}: ${page.title}`;
  const guide = { lesson: lesson.id, page: index, choice };
  const project = { ...projectFor({ ...program, text }), title, guide };
  if (open({ project, label: title, view: isWithheld ? {} : program.view }))
    showAddress(`lesson/${lesson.id}${index > 0 ? `/${index + 1}` : ""}`);
}

/** `first` counts from 0. The address follows the slide, so that a reload keeps the place. */
export function openLecture(first: number = 0): void {
  const { title } = lecture;
  const slides = lecture.slides.map(
    ({ caption, program: { main, view, switches, panels } }, index) => ({
      main: main.replace("main", `slide-${index + 1}`),
      caption,
      view,
      switches,
      panels,
    }),
  );
  const files = slides.map(({ main }, index) => ({
    name: main,
    text: lecture.slides[index]?.program.text ?? "",
  }));
  const project = { ...projectOf(""), title, main: files[0]?.name ?? "", files, slides };
  const slide = slides[first] ? first : 0;
  if (!open({ project, label: title, view: { ...slides[slide]?.view, slide } })) return;
  section.value = undefined;
  showAddress("lecture");
  effect(function (this: { dispose(): void }) {
    const index = slideIndex.value;
    if (!location.hash.startsWith("#lecture")) this.dispose();
    else showAddress(index ? `lecture/${index + 1}` : "lecture");
  });
}

/** Returns to the user's own work. What was typed in the lesson or exercise is a draft already. */
export async function leave(): Promise<void> {
  section.value = undefined;
  const own = listDrafts().find(({ project }) => !project.guide);
  if (own) await openDraft(own);
  else openExample(examples[0]);
}
