import { batch } from "@preact/signals";
import { change, showView } from "../documents/document";
import type { Example } from "../examples/catalogue";
import { contentOf } from "../files/input";
import { mainFile, project, type Slide, withFiles } from "../files/project";
import { captureView } from "../links/viewState";

export function slides(): Slide[] {
  return project.value.slides ?? [];
}

export function setSlides(changed: Slide[]): void {
  change({ slides: changed.length > 0 ? changed : undefined });
}

/** The file that runs and what the panels show, as a slide holds them. */
export function currentScene(): Omit<Slide, "caption"> {
  return { main: mainFile.value, view: captureView() };
}

/** Copies an example into the project, as a file and a slide. */
export function addExample({ id, text, title, about }: Example): void {
  let name = `${id}.td`;
  for (let number = 2; contentOf(name) !== undefined; number++) name = `${id}-${number}.td`;
  change({
    files: withFiles(project.value.files, [{ name, text }]),
    slides: [...slides(), { main: name, caption: `${title}. ${about}.`, view: {} }],
  });
}

/** Presents a slide, if there is one of that index. */
export function goToSlide(index: number): void {
  const slide = slides()[index];
  if (slide) showView({ ...slide.view, slide: index });
}

/** Shows a slide's file and view in the ordinary page. */
export function editSlide({ main, view }: Slide): void {
  batch(() => {
    change({ main });
    showView({ ...view, slide: undefined });
  });
}
