import type { FunctionComponent, JSX } from "preact";
import { clearAddressBar } from "../documents/document";
import { HomeworkSection } from "../homework/HomeworkSection";
import { Gallery } from "../reference/Gallery";
import { lazy } from "../ui/lazy";
import { Contents } from "./Contents";
import { guide, type Section, sections, section as shownSection } from "./Entrance";
import { GuidePanel } from "./GuidePanel";
import { leave } from "./opening";

const views: Record<Section, [title: string, view: FunctionComponent]> = {
  lessons: ["Lessons", Contents],
  reference: ["Reference", lazy(async () => (await import("../reference/Reference")).Reference)],
  gallery: ["Gallery", Gallery],
  homework: ["Homework", HomeworkSection],
};

function close(): void {
  // Without a section of its own, it stands in for a guide that could not be read.
  if (!shownSection.value && guide.value) void leave();
  shownSection.value = undefined;
  if (sections.some((name) => location.hash.startsWith(`#${name}`))) clearAddressBar();
}

export function Learn({ section }: { section: Section }): JSX.Element {
  const [, View] = views[section];
  return (
    <GuidePanel name="Learn" page={section} onClose={close}>
      <nav class="sections" aria-label="Sections">
        {sections.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === section ? "page" : undefined}
            onClick={() => {
              shownSection.value = name;
            }}
          >
            {views[name][0]}
          </button>
        ))}
      </nav>
      <View />
    </GuidePanel>
  );
}
