// What the user chooses or drops, as handles. Nothing here reads a file.
import { labOfFile } from "../../wasm/labs";
import { join } from "./paths";

export interface Picked {
  /** The folder's name; files chosen one by one have none. */
  folder?: string;
  /** By their paths below the folder. */
  files: Map<string, File>;
}

const isSource = (name: string): boolean =>
  /\.(td|inc)$/.test(name) || labOfFile(name) !== "records";
const isHidden = (name: string): boolean => name.startsWith(".");

/** Gives nothing when the user cancels. */
export async function pick(kind: "files" | "folder"): Promise<Picked | undefined> {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", multiple: true, webkitdirectory: kind === "folder" });
  const hasChosen = await new Promise((resolve) => {
    input.addEventListener("change", () => resolve(true));
    input.addEventListener("cancel", () => resolve(false));
    input.click();
  });
  if (!hasChosen) return undefined;
  const chosen = Array.from(input.files ?? []);
  if (kind === "files") return { files: new Map(chosen.map((file) => [file.name, file])) };
  const files = new Map<string, File>();
  for (const file of chosen.filter(({ name }) => isSource(name))) {
    const parts = file.webkitRelativePath.split("/").slice(1);
    if (!parts.some(isHidden)) files.set(parts.join("/"), file);
  }
  return { folder: chosen[0]?.webkitRelativePath.split("/")[0] ?? "That folder", files };
}

function fileOf(entry: FileSystemEntry): Promise<File> {
  return new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
}

async function childrenOf(entry: FileSystemEntry): Promise<FileSystemEntry[]> {
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const children: FileSystemEntry[] = [];
  // Each call gives one batch, and the last an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}

async function gather(
  entries: FileSystemEntry[],
  folder: string,
  files: Map<string, File>,
): Promise<void> {
  const visits = entries.map(async (entry) => {
    const path = join(folder, entry.name);
    if (isHidden(entry.name)) return;
    if (entry.isDirectory) await gather(await childrenOf(entry), path, files);
    else if (isSource(entry.name)) files.set(path, await fileOf(entry));
  });
  await Promise.all(visits);
}

/** Several things of which any is a folder are taken as one folder that holds them. */
export async function takeDropped(entries: FileSystemEntry[]): Promise<Picked> {
  const folder = entries.find((entry) => entry.isDirectory);
  if (!folder) {
    const chosen = await Promise.all(entries.map(fileOf));
    return { files: new Map(chosen.map((file) => [file.name, file])) };
  }
  const files = new Map<string, File>();
  await gather(entries.length === 1 ? await childrenOf(folder) : entries, "", files);
  return { folder: entries.length === 1 ? folder.name : "Dropped folders", files };
}
