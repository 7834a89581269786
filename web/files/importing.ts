import { batch } from "@preact/signals";
import { notify } from "../app/notices";
import { change, open } from "../documents/document";
import { forgetUnusedFolder } from "../documents/folders";
import { latest } from "../engine/runs";
import { linkFileExtension } from "../links/codec";
import { openLink } from "../links/receive";
import { counted } from "../ui/format";
import { chooseMain } from "./MainDialog";
import { inferMain, likelyMains } from "./mains";
import { baseName, isFileName, join, normalise } from "./paths";
import { type Picked, pick, takeDropped } from "./picking";
import {
  folder,
  folderFiles,
  mainFile,
  newId,
  ownFiles,
  project,
  projectOf,
  type TextFile,
  withFiles,
} from "./project";
import { scanner } from "./scan";
import { exactText } from "./text";

/** The editor holds each of the user's own files whole. A folder's files have the engine's limit. */
const maxOwnFileMegabytes = 16;

/** Files that cannot be taken, with a message for the user. */
class ImportError extends Error {}

async function readText([name, file]: [string, File]): Promise<TextFile> {
  if (!isFileName(name)) throw new ImportError(`A file cannot be called ${name}.`);
  if (file.size > maxOwnFileMegabytes * 2 ** 20)
    throw new ImportError(`${name} is larger than the limit of ${maxOwnFileMegabytes} MB.`);
  const text = exactText(await file.arrayBuffer());
  if (text === undefined)
    throw new ImportError(`${name} is not UTF-8 text. Save it as UTF-8, and open it again.`);
  return { name, text };
}

async function findMain(
  contents: ReadonlyMap<string, string | Blob>,
  rootName: string,
): Promise<string> {
  const paths = [...contents.keys()];
  const main = await inferMain(
    paths,
    rootName,
    scanner((path) => contents.get(path)),
  );
  return main ?? chooseMain(likelyMains(paths, rootName), paths);
}

async function openAsDocument({ folder: name, files }: Picked): Promise<void> {
  const own = name === undefined ? await Promise.all([...files].map(readText)) : [];
  const link = own.find((file) => file.name.endsWith(linkFileExtension));
  if (link) return void (await openLink(link.text.trim()));
  const main = await findMain(files, name ?? "");
  const opened = name === undefined ? undefined : { id: newId(), name, usesPacks: false };
  const opening = { ...projectOf(""), main, files: own, folder: opened };
  // It cannot be opened again by name, as an example can, so it is a draft from the start.
  if (open({ project: opening, label: "Draft", folderFiles: opened && files })) change({});
}

function missing(): string[] {
  return (latest.value?.files.missing ?? []).map(normalise).filter(isFileName);
}

/** A file that a missing include names gets the whole of that name. */
async function addFiles(picked: Picked["files"]): Promise<void> {
  const added = (await Promise.all([...picked].map(readText))).map(({ name, text }) => ({
    name: missing().find((include) => baseName(include) === name) ?? name,
    text,
  }));
  const replaced = added.filter(({ name, text }) => (ownFiles.value.get(name) ?? text) !== text);
  if (replaced.length > 0 && !confirm(`Replace ${replaced.map(({ name }) => name).join(", ")}?`))
    return;
  change({ files: withFiles(project.value.files, added) });
  notify(`Added ${counted(added.length, "file")}.`);
}

/**
 * Whether this is the project's folder again: as it is on disk now, or a reader's copy of it.
 * Another checkout has the same files, so they alone do not tell.
 */
function isOwnFolder({ folder: name, files }: Picked): boolean {
  if (!folder.value || name === undefined) return false;
  if (folderFiles.value.size === 0) return name === folder.value.name || files.has(mainFile.value);
  return (
    name === folder.value.name && [...files.keys()].some((path) => folderFiles.value.has(path))
  );
}

/** The first folder is the root, and each later one lies in the root under its name. */
async function addFolder(picked: Picked, name: string): Promise<void> {
  const before = folder.value;
  const isRoot = folderFiles.value.size === 0 || isOwnFolder(picked);
  if (isRoot && !ownFiles.value.has(mainFile.value) && !picked.files.has(mainFile.value))
    throw new ImportError(`${name} has no file ${mainFile.value}. Choose the folder that has.`);
  const added = [...(before?.added ?? []), ...(isRoot ? [] : [name])];
  const kept = [...folderFiles.value].filter(
    ([path]) => !isRoot || added.some((one) => path.startsWith(`${one}/`)),
  );
  const fresh = Array.from(
    picked.files,
    ([path, file]) => [join(isRoot ? "" : name, path), file] as const,
  );
  const rootName = isRoot || !before ? name : before.name;
  batch(() => {
    folderFiles.value = new Map([...kept, ...fresh]);
    change({ folder: { id: newId(), name: rootName, usesPacks: false, added } });
  });
  if (before) await forgetUnusedFolder(before.id);
}

async function take(
  picking: Promise<Picked | undefined>,
  adds: (picked: Picked) => boolean,
): Promise<void> {
  try {
    const picked = await picking;
    if (!picked) return;
    if (picked.files.size === 0)
      throw new ImportError(`${picked.folder ?? "That"} holds no .td, .tac, .dag or .ll file.`);
    if (!adds(picked)) await openAsDocument(picked);
    else if (picked.folder === undefined) await addFiles(picked.files);
    else await addFolder(picked, picked.folder);
  } catch (error) {
    if (error instanceof DOMException)
      notify(`A file could not be read: ${error.message}`, "trouble");
    else if (error instanceof ImportError) notify(error.message, "trouble");
    else throw error;
  }
}

/** Opens what the user chooses, in place of the open document. */
export function pickAndOpen(kind: "files" | "folder"): Promise<void> {
  return take(pick(kind), () => false);
}

export function pickAndAdd(kind: "files" | "folder"): Promise<void> {
  return take(pick(kind), () => true);
}

/** What is dropped joins the open document if that lacks it, and else replaces it. */
export function openDropped(entries: FileSystemEntry[]): Promise<void> {
  return take(takeDropped(entries), (picked) => {
    const names = new Set([...picked.files.keys()].map(baseName));
    return isOwnFolder(picked) || missing().some((include) => names.has(baseName(include)));
  });
}
