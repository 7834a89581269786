// A folder is too large for a draft's storage, and the browser cannot open it again unasked. So the
// names of its files, and the bytes of those that were read, are kept in IndexedDB.
import { del, get, update } from "idb-keyval";
import { notify } from "../app/notices";
import { normalise } from "../files/paths";
import { noFiles, type Shelf } from "../files/project";
import { listDrafts } from "./drafts";

type Stored = Map<string, ArrayBuffer | null>;

const keyOf = (id: string): string => `dagfold.folder.${id}`;
/** For each opening of a folder, the paths that need no more saving. */
const saved = new WeakMap<Shelf, Set<string>>();

/** Adds to what is kept, since two tabs may have read different files of one folder. */
export async function keepFolder(id: string, files: Shelf, read: string[]): Promise<void> {
  const done = saved.get(files);
  const fresh = read.map(normalise).filter((path) => files.get(path) && !done?.has(path));
  if (done && fresh.length === 0) return;
  saved.set(files, new Set([...(done ?? []), ...fresh]));
  const entries = fresh.map(async (path) => {
    const bytes = await files
      .get(path)
      ?.arrayBuffer()
      .catch(() => null);
    return [path, bytes ?? null] as const;
  });
  const added = await Promise.all(entries);
  const names = Array.from(files.keys(), (path) => [path, null] as const);
  try {
    await update<Stored>(keyOf(id), (old) => new Map([...names, ...(old ?? []), ...added]));
  } catch {
    notify(
      "Storage is full or blocked, so after a reload you must open the folder again.",
      "trouble",
    );
  }
}

export async function loadFolder(id: string): Promise<Shelf> {
  try {
    const stored = (await get<Stored>(keyOf(id))) ?? [];
    const files = new Map(
      Array.from(stored, ([path, bytes]) => [path, bytes && new Blob([bytes])]),
    );
    saved.set(files, new Set(files.keys()));
    return files;
  } catch {
    return noFiles;
  }
}

export async function forgetUnusedFolder(id: string): Promise<void> {
  if (listDrafts().some(({ project }) => project.folder?.id === id)) return;
  try {
    await del(keyOf(id));
  } catch {
    // Storage that is blocked holds nothing to forget.
  }
}
