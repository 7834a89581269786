import { type LabName, labNames, labOfFile, mainFileOf } from "../../wasm/labs";
import { type Example, examples } from "../examples/catalogue";
import { projectOf } from "../files/project";
import { examplesOf } from "../labs/looks";
import { captureView, type ViewState } from "../links/viewState";
import { clearAddressBar, lastOpen, type Opening, open, openKey } from "./document";
import { type Draft, listDrafts, readDraft } from "./drafts";
import { tab } from "./storage";

/** What the panels showed when this tab was last left. */
const viewKey = "dagfold.view";

function openStored(opening: Opening): void {
  if (!open(opening)) return;
  if (opening.id) tab.write(openKey, opening.id);
  clearAddressBar();
}

function exampleOpening({ id, text, title, lab = "records", switches }: Example): Opening {
  return { id, project: { ...projectOf(text, mainFileOf(lab)), switches }, label: title };
}

async function draftOpening(draft: Draft): Promise<Opening> {
  const { id, project } = draft;
  const folderFiles =
    project.folder && (await (await import("./folders")).loadFolder(project.folder.id));
  return { id, project, label: "Draft", folderFiles, draft };
}

export function openExample(example: Example, view?: ViewState): void {
  openStored({ ...exampleOpening(example), view });
}

export async function openDraft(draft: Draft, view?: ViewState): Promise<void> {
  openStored({ ...(await draftOpening(draft)), view });
}

async function firstOpeningOf(lab: LabName): Promise<Opening> {
  const draft = listDrafts().find(({ project }) => labOfFile(project.main) === lab);
  return draft ? draftOpening(draft) : exampleOpening((await examplesOf(lab))[0] as Example);
}

let chosenLab: LabName | undefined;

/** Opens what the lab last had open in this tab, else its newest draft, else its first example. */
export async function openLab(lab: LabName): Promise<void> {
  chosenLab = lab;
  const left = lastOpen.get(lab);
  // Its draft may have been edited since, as when another lab ran a file of the same document.
  const saved = left?.draft && readDraft(left.draft.id);
  const isOutdated = saved && saved.stored !== left.draft?.stored;
  const opening = left && !isOutdated ? left : await firstOpeningOf(lab);
  if (chosenLab === lab) openStored({ ...opening, isLabChoice: true });
}

/** False when there is no link, or it cannot be read. */
export async function openLinkInAddressBar(): Promise<boolean> {
  return !!location.hash && (await import("../links/receive")).openLink(location.hash.slice(1));
}

/** Opens the link, else what this tab had open, else the newest draft, else the first example. */
export async function openFirstDocument(): Promise<void> {
  // A link's view belongs to the link, not to what this tab had open before it.
  addEventListener("pagehide", () => {
    if (location.hash) tab.remove(viewKey);
    else tab.write(viewKey, JSON.stringify(captureView()));
  });
  if (await openLinkInAddressBar()) return;
  const id = tab.read(openKey) ?? "";
  const view: ViewState = JSON.parse(tab.read(viewKey) ?? "{}");
  tab.remove(viewKey);
  const lab = labNames.find((name) => id.startsWith(`${name}/`));
  const known = lab ? await examplesOf(lab).catch(() => []) : examples;
  const example = known.find((candidate) => candidate.id === id);
  if (example) return openExample(example, view);
  const own = readDraft(id);
  const recent = own ?? listDrafts()[0];
  if (recent) await openDraft(recent, own && view);
  else openExample(examples[0]);
}
