import course from "virtual:course";
import { computed } from "@preact/signals";
import { type Exercise, isExercise } from "../homework/exercise";
import { guide } from "./Entrance";
import type { Lesson, Page } from "./lesson";

export const { lessons, lecture } = course;

export interface Place {
  lesson: Lesson;
  page: Page;
  /** Of the page, from 0. */
  index: number;
}

export function placeOf(id: unknown, index: unknown): Place | undefined {
  const lesson = lessons.find((candidate) => candidate.id === id);
  const page = lesson?.pages.find((_, position) => position === index);
  return lesson && page && { lesson, page, index: Number(index) };
}

/** The page of a lesson that the open document belongs to. */
export const place = computed((): Place | undefined =>
  placeOf(guide.value?.lesson, guide.value?.page),
);

/** What the open document is an answer to. */
export const exercise = computed((): Exercise | undefined => {
  const handedOut = guide.value?.exercise;
  return place.value?.page.practice?.exercise ?? (isExercise(handedOut) ? handedOut : undefined);
});
