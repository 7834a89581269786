import { newId, type Project, projectOf } from "../files/project";
import { local } from "./storage";

export interface Draft {
  id: string;
  project: Project;
  savedAt: number;
  /** Exactly what storage held, to tell whether another tab has saved over it. */
  stored: string;
}

/** Each draft has a key of its own, so that two tabs never write over each other's list. */
const prefix = "dagfold.draft.";

export function readDraft(id: string): Draft | undefined {
  const stored = local.read(prefix + id);
  if (stored === undefined) return undefined;
  if (stored.startsWith("{")) return { ...JSON.parse(stored), id, stored };
  // The first format: the time, a line break, and the text of the only file.
  const endOfTime = stored.indexOf("\n");
  const project = projectOf(stored.slice(endOfTime + 1));
  return { id, stored, project, savedAt: Number(stored.slice(0, endOfTime)) };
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
export function saveDraft(project: Project, previous?: Draft): Draft | undefined {
  const savedAt = Date.now();
  const isOurs = previous && local.read(prefix + previous.id) === previous.stored;
  const id = isOurs ? previous.id : newId();
  const stored = JSON.stringify({ savedAt, project });
  return local.write(prefix + id, stored) ? { id, project, savedAt, stored } : undefined;
}

export function deleteDraft(id: string): void {
  local.remove(prefix + id);
}
