import { local } from "./storage";

export interface Draft {
  id: string;
  text: string;
  savedAt: number;
}

/** Each draft has a key of its own, so that two tabs never write over each other's list. */
const prefix = "dagfold.draft.";

export function readDraft(id: string): Draft | undefined {
  const stored = local.read(prefix + id);
  if (stored === undefined) return undefined;
  const endOfTime = stored.indexOf("\n");
  return { id, savedAt: Number(stored.slice(0, endOfTime)), text: stored.slice(endOfTime + 1) };
}

/** Newest first. */
export function listDrafts(): Draft[] {
  return local
    .keys()
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => readDraft(key.slice(prefix.length)) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * Saves over `previous`, or as a new draft when there is none or another tab has changed it.
 * Gives nothing when storage is full or blocked.
 */
export function saveDraft(text: string, previous?: Draft): Draft | undefined {
  const savedAt = Date.now();
  const isOurs = previous && readDraft(previous.id)?.text === previous.text;
  const id = isOurs ? previous.id : crypto.getRandomValues(new Uint32Array(2)).join("-");
  return local.write(prefix + id, `${savedAt}\n${text}`) ? { id, text, savedAt } : undefined;
}

export function deleteDraft(id: string): void {
  local.remove(prefix + id);
}
