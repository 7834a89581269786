import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { type LabName, labOfFile } from "../../wasm/labs";
import { notify } from "../app/notices";
import { embedded } from "../embed/mode";
import { evaluate, evaluateDocument, latest } from "../engine/runs";
import { input } from "../files/input";
import {
  folder,
  folderFiles,
  mainFile,
  noFiles,
  type Project,
  part,
  project,
  type Shelf,
  withFiles,
} from "../files/project";
import { captureView, restoreView, type ViewState } from "../links/viewState";
import { type Draft, saveDraft } from "./drafts";
import { tab } from "./storage";

/** The id of the draft or example that a reload of this tab reopens. */
export const openKey = "dagfold.open";

/** A project with all that is opened along with it. */
export interface Opening {
  project: Project;
  /** What to call it if it has no title. */
  label: string;
  folderFiles?: Shelf;
  view?: ViewState;
  draft?: Draft;
  /** Its value under `openKey`, if it has one. */
  id?: string;
  /** Whether it comes from a click on its lab. The text that it replaces is then a click away. */
  isLabChoice?: boolean;
}

/** What each lab had open when it was last left. */
export const lastOpen = new Map<LabName, Opening>();
let exampleId: string | undefined;

/** Counts the documents that have been opened. */
export const opened = signal(0);
/** True while there is work that storage has refused. */
export const unsaved = signal(false);
/** Whether the open document has been changed since it was opened. */
export const isEdited = signal(false);

const label = signal("");
const draft = signal<Draft>();
const isDraft = computed((): boolean => !!draft.value);

/** What the document is called in the Source panel. */
export const title = computed(
  (): string => project.value.title || folder.value?.name || label.value,
);

export function clearAddressBar(): void {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

/** False when the user would rather keep work that could not be saved. */
export function open(opening: Opening): boolean {
  if (unsaved.value && !confirm("Your text could not be saved. Replace it anyway?")) return false;
  if (opened.value > 0)
    lastOpen.set(labOfFile(mainFile.value), {
      project: project.value,
      label: label.value,
      folderFiles: folderFiles.value,
      view: captureView(),
      draft: draft.value,
      id: draft.value?.id ?? exampleId,
    });
  exampleId = opening.id;
  if (draft.value && draft.value.id !== opening.draft?.id && !opening.isLabChoice)
    notify("Your text is kept in the Examples menu, as a draft.");
  batch(() => {
    draft.value = opening.draft;
    unsaved.value = isEdited.value = false;
    label.value = opening.label;
    project.value = opening.project;
    folderFiles.value = opening.folderFiles ?? noFiles;
    opened.value++;
    restoreView(opening.view ?? {});
    restart();
  });
  return true;
}

function restart(): void {
  evaluated = input.value;
  evaluateDocument(evaluated);
}

/** Sets every panel, as for a slide. The result of another main file does not linger. */
export function showView(view: ViewState): void {
  batch(() => {
    restoreView(view);
    if (input.value.setup.main !== evaluated.setup.main) restart();
  });
}

/** Changes the project and saves it. The first change turns an example or a link into a draft. */
export function change(changes: Partial<Project>): void {
  project.value = { ...project.value, ...changes };
  isEdited.value = true;
  // A frame's storage may be out of the whole page's reach, so "Open in dagfold" carries its edits.
  if (embedded !== null) return;
  const saved = saveDraft(project.value, draft.value);
  if (saved && saved.id !== draft.value?.id) tab.write(openKey, saved.id);
  draft.value = saved ?? draft.value;
  unsaved.value = !saved;
  label.value = "Draft";
  clearAddressBar();
}

export function editFile(name: string, text: string): void {
  change({ files: withFiles(project.value.files, [{ name, text }]) });
}

let evaluated = input.peek();
input.subscribe((newInput) => {
  if (labOfFile(newInput.setup.main) !== labOfFile(evaluated.setup.main)) restart();
  else if (newInput !== evaluated) void evaluate(newInput);
  evaluated = newInput;
});

// A draft keeps those files of its folder that a run has read.
effect(() => {
  const [id, files, run] = [folder.value?.id, folderFiles.value, latest.value];
  if (id === undefined || !run || !isDraft.value) return;
  untracked(async () => (await import("./folders")).keepFolder(id, files, run.files.read));
});

const authorsTitle = part("title");
effect(() => {
  document.title = authorsTitle.value ? `${authorsTitle.value} · dagfold` : "dagfold";
});

addEventListener("beforeunload", (event) => unsaved.value && event.preventDefault());
