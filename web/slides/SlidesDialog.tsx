import "./slides.css";
import type { JSX } from "preact";
import { labNames, labs } from "../../wasm/labs";
import { showDialog } from "../app/dialog";
import { notify } from "../app/notices";
import type { Example } from "../examples/catalogue";
import { IconButton } from "../files/IconButton";
import { removeIcon, renameIcon } from "../files/icons";
import { caption, type Slide } from "../files/project";
import { examplesOf } from "../labs/looks";
import { addExample, currentScene, editSlide, goToSlide, setSlides, slides } from "./slides";

const cameraIcon = "M2 5.5h2.5L6 3.5h4l1.5 2H14V13H2ZM8 7a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z";

function SlideRow({
  slide,
  index,
  close,
}: {
  slide: Slide;
  index: number;
  close: () => void;
}): JSX.Element {
  const name = `slide ${index + 1}`;
  const update = (changes: Partial<Slide>): void =>
    setSlides(slides().with(index, { ...slide, ...changes }));
  const others = slides().toSpliced(index, 1);
  const moveTo = (place: number): void => setSlides(others.toSpliced(Math.max(place, 0), 0, slide));
  const edit = (): void => {
    close();
    editSlide(slide);
  };
  const retake = (): void => {
    close();
    update(currentScene());
    notify(`Slide ${index + 1} now shows this view.`);
  };
  return (
    <li>
      <b>{index + 1}</b>
      <input
        class="input"
        aria-label={`Caption of ${name}`}
        placeholder="Caption"
        value={slide.caption}
        onInput={(event) => update({ caption: event.currentTarget.value })}
      />
      <div>
        <code>{slide.main}</code>
        <IconButton icon={renameIcon} label={`Edit ${name}`} onClick={edit} />
        <IconButton icon={cameraIcon} label={`Put the current view in ${name}`} onClick={retake} />
        <IconButton
          icon="M8 13V3M4 7l4-4 4 4"
          label={`Move ${name} up`}
          onClick={() => moveTo(index - 1)}
        />
        <IconButton
          icon="M8 3v10M4 9l4 4 4-4"
          label={`Move ${name} down`}
          onClick={() => moveTo(index + 1)}
        />
        <IconButton icon={removeIcon} label={`Remove ${name}`} onClick={() => setSlides(others)} />
      </div>
    </li>
  );
}

function Slides({ close, examples }: { close: () => void; examples: Example[] }): JSX.Element {
  const addCurrent = (): void =>
    setSlides([...slides(), { ...currentScene(), caption: caption.value }]);
  const present = (): void => {
    close();
    if (slides().length === 0) addCurrent();
    goToSlide(0);
  };
  return (
    <div class="dialog-body">
      <small>
        A slide is a file to run, a caption, and what the panels show. A link to this document holds
        its slides, and Share in a presentation gives one that starts it.
      </small>
      <ol class="slide-list" aria-label="Slides">
        {slides().map((slide, index) => (
          <SlideRow key={index} slide={slide} index={index} close={close} />
        ))}
      </ol>
      <footer>
        <button type="button" class="button" onClick={addCurrent}>
          Add the current view
        </button>
        <select
          class="button"
          aria-label="Add an example"
          onChange={({ currentTarget }) => {
            const example = examples[currentTarget.selectedIndex - 1];
            currentTarget.selectedIndex = 0;
            if (example) addExample(example);
          }}
        >
          <option>Add an example…</option>
          {labNames.map((name) => (
            <optgroup key={name} label={labs[name].title}>
              {examples.map(
                ({ id, title, lab = "records" }) =>
                  lab === name && <option key={id}>{title}</option>,
              )}
            </optgroup>
          ))}
        </select>
        <button type="button" class="button primary" onClick={present}>
          Present
        </button>
      </footer>
    </div>
  );
}

export async function showSlides(): Promise<void> {
  const examples = await Promise.all(labNames.map((name) => examplesOf(name).catch(() => [])));
  showDialog("Slides", (close) => <Slides close={close} examples={examples.flat()} />);
}
