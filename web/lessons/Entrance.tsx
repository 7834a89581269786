// All that the page needs of the lessons, homework and reference until one of them is opened.
import "./entrance.css";
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { part, slide } from "../files/project";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";

export const sections = ["lessons", "reference", "gallery", "homework"] as const;
export type Section = (typeof sections)[number];

/** The open section of Learn. It covers the document's own guide, and outlasts the document. */
export const section = signal<Section>();
export const guide = part("guide");

const isOpen = computed((): boolean => !!(section.value || guide.value));
const Classroom = lazy(async () => (await import("./Classroom")).Classroom);
const Stage = lazy(async () => (await import("../slides/Stage")).Stage);

export function LessonsButton(): JSX.Element {
  const toggle = (): void => {
    section.value = section.value ? undefined : "lessons";
  };
  return (
    <button
      type="button"
      class="button lessons-button"
      aria-label="Lessons"
      aria-expanded={!!section.value}
      onClick={toggle}
    >
      <Icon path="M8 4.2C6.6 3 4.5 2.8 2 3v9.5c2.5-.2 4.6 0 6 1.2 1.4-1.2 3.5-1.4 6-1.2V3c-2.5-.2-4.6 0-6 1.2Zm0 0v9.5" />
      <span>Lessons</span>
    </button>
  );
}

/** Its child is the page's usual panels, which a guide or a slide may replace. */
export function Guided({ children }: { children: JSX.Element }): JSX.Element {
  const names = slide.value?.panels;
  if (names) return <Stage names={names} />;
  return isOpen.value ? <Classroom workbench={children} /> : children;
}
