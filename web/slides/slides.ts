import { batch } from "@preact/signals";
import { labs } from "../../wasm/labs";
import { change, showView } from "../documents/document";
import type { Example } from "../examples/catalogue";
import { contentOf } from "../files/input";
import { baseName } from "../files/paths";
import { mainFile, project, type Slide, slide, withFiles } from "../files/project";
import { captureView } from "../links/viewState";

export function slides(): Slide[] {
  return project.value.slides ?? [];
}

export function setSlides(changed: Slide[]): void {
  change({ slides: changed.length > 0 ? changed : undefined });
}

/** The file that runs and what the panels show, as a slide holds them. */
export function currentScene(): Omit<Slide, "caption"> {
  return {
    main: mainFile.value,
    view: captureView(),
    switches: (slide.value ?? project.value).switches,
    panels: slide.value?.panels,
  };
}

/** Copies an example into the project, as a file and a slide. */
export function addExample(example: Example): void {
  const { text, title, about, lab = "records", switches } = example;
  const [id, { extension }] = [baseName(example.id), labs[lab]];
  let name = id + extension;
  for (let number = 2; contentOf(name) !== undefined; number++)
    name = `${id}-${number}${extension}`;
  change({
    files: withFiles(project.value.files, [{ name, text }]),
    slides: [...slides(), { main: name, caption: `${title}. ${about}.`, view: {}, switches }],
  });
}

/** Presents a slide, if there is one of that index. */
export function goToSlide(index: number): void {
  const wanted = slides()[index];
  if (wanted) showView({ ...wanted.view, slide: index });
}

/** Shows a slide's file and view in the ordinary page. */
export function editSlide({ main, view, switches }: Slide): void {
  batch(() => {
    change({ main, switches });
    showView({ ...view, slide: undefined });
  });
}
