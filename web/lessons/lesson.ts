// What scripts/lib/course.js makes of the Markdown.
import type { Exercise } from "../homework/exercise";
import type { ViewState } from "../links/viewState";

export interface Program {
  main: string;
  text: string;
  switches: string[];
  /** Those to show beside the source. Empty for the usual ones. */
  panels: string[];
  view: ViewState;
}

export interface Prediction {
  /** With code in backticks. */
  choices: string[];
  right: number;
  /** What to say once the student has chosen. */
  html: string;
}

export interface Practice {
  exercise: Exercise;
  /** HTML, as is `why`. */
  hint: string;
  solution: string;
  why: string;
}

export interface Page {
  title: string;
  html: string;
  program: Program;
  prediction?: Prediction;
  practice?: Practice;
}

export interface Lesson {
  id: string;
  title: string;
  about: string;
  pages: Page[];
}

export interface Lecture {
  title: string;
  slides: { minutes: number; topic: string; caption: string; program: Program }[];
}

export interface Entry {
  name: string;
  form: string;
  /** With code in backticks. */
  help: string;
  program: Program;
  /** A part of what the program prints. */
  result: string;
}
