import { type Example, examples } from "../examples/catalogue";
import { projectOf } from "../files/project";
import { captureView, type ViewState } from "../links/viewState";
import { clearAddressBar, type Opening, open, openKey } from "./document";
import { type Draft, listDrafts, readDraft } from "./drafts";
import { tab } from "./storage";

/** What the panels showed when this tab was last left. */
const viewKey = "dagfold.view";

function openStored(id: string, opening: Opening): void {
  if (!open(opening)) return;
  tab.write(openKey, id);
  clearAddressBar();
}

export function openExample(example: Example, view?: ViewState): void {
  openStored(example.id, { project: projectOf(example.text), label: example.title, view });
}

export async function openDraft(draft: Draft, view?: ViewState): Promise<void> {
  const { project } = draft;
  const folderFiles =
    project.folder && (await (await import("./folders")).loadFolder(project.folder.id));
  openStored(draft.id, { project, label: "Draft", folderFiles, view, draft });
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
  const example = examples.find((candidate) => candidate.id === id);
  if (example) return openExample(example, view);
  const own = readDraft(id);
  const recent = own ?? listDrafts()[0];
  if (recent) await openDraft(recent, own && view);
  else openExample(examples[0]);
}
