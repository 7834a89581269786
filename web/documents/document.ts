import { signal } from "@preact/signals";
import { notify } from "../app/notices";
import { evaluate, evaluateDocument } from "../engine/runs";
import { type Example, examples } from "../examples/catalogue";
import { decodeLink, LinkError } from "../links/codec";
import { resetListing } from "../result/request";
import { selectAll } from "../selection/selection";
import { type Draft, listDrafts, readDraft, saveDraft } from "./drafts";
import { tab } from "./storage";

/** The id of the draft or example that a reload of this tab reopens. */
const openKey = "dagfold.open";

/** The text as it was opened. The editor starts again whenever this is set. */
export const opened = signal({ text: "" });
/** What the text is called in the Source panel. */
export const title = signal("");
/** True while there is typed work that storage has refused. */
export const unsaved = signal(false);

let text = "";
let draft: Draft | undefined;

export function currentText(): string {
  return text;
}

function clearAddressBar(): void {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

/** False when the user would rather keep work that could not be saved. */
function open(name: string, newText: string, from?: Draft): boolean {
  if (unsaved.value && !confirm("Your text could not be saved. Replace it anyway?")) return false;
  if (draft && draft.id !== from?.id) notify("Your text is kept in the Examples menu, as a draft.");
  // The editor has one kind of line ending, and the engine must count the same characters.
  text = newText.replace(/\r\n?/g, "\n");
  draft = from;
  unsaved.value = false;
  title.value = name;
  opened.value = { text };
  evaluateDocument(text);
  selectAll();
  resetListing();
  return true;
}

function openStored(id: string, name: string, newText: string, from?: Draft): void {
  if (!open(name, newText, from)) return;
  tab.write(openKey, id);
  clearAddressBar();
}

export function openExample(example: Example): void {
  openStored(example.id, example.title, example.text);
}

export function openDraft(chosen: Draft): void {
  openStored(chosen.id, "Draft", chosen.text, chosen);
}

/** False when there is no link, or it cannot be read. */
export async function openLinkInAddressBar(): Promise<boolean> {
  if (!location.hash) return false;
  try {
    const shared = await decodeLink(location.hash.slice(1));
    return open("Shared link", shared.text);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    notify(error.message, "trouble");
    return false;
  }
}

/** Opens the link, else what this tab had open, else the newest draft, else the first example. */
export async function openFirstDocument(): Promise<void> {
  if (await openLinkInAddressBar()) return;
  const id = tab.read(openKey) ?? "";
  const example = examples.find((candidate) => candidate.id === id);
  const recent = example ? undefined : (readDraft(id) ?? listDrafts()[0]);
  if (recent) openDraft(recent);
  else openExample(example ?? examples[0]);
}

/** Takes each change from the editor. The first one turns an example or a link into a draft. */
export function edit(newText: string): void {
  text = newText;
  void evaluate(text);
  const saved = saveDraft(text, draft);
  if (saved && saved.id !== draft?.id) tab.write(openKey, saved.id);
  draft = saved ?? draft;
  unsaved.value = !saved;
  title.value = "Draft";
  clearAddressBar();
}
