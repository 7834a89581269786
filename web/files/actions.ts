import { batch } from "@preact/signals";
import { notify } from "../app/notices";
import { change, editFile } from "../documents/document";
import { download } from "../ui/download";
import { contentOf } from "./input";
import { packFolder } from "./packs";
import { baseName, isFileName } from "./paths";
import { folder, folderFiles, mainFile, project, projectName, slideIndex } from "./project";
import { activeFile, openTab, replaceTab } from "./tabs";

/** Says why a new file cannot have this name. */
export function refuseName(name: string): string | undefined {
  if (!isFileName(name)) return "Give a name such as Ops.td or lib/Ops.td.";
  return contentOf(name) === undefined ? undefined : `There is a file ${name} already.`;
}

export function createFile(name: string, text: string = ""): void {
  batch(() => {
    editFile(name, text);
    openTab(name);
  });
}

export function renameFile(name: string, newName: string): void {
  const { files, main, slides } = project.value;
  batch(() => {
    replaceTab(name, newName);
    change({
      files: files.map((file) => (file.name === name ? { ...file, name: newName } : file)),
      main: main === name ? newName : main,
      slides: slides?.map((slide) => (slide.main === name ? { ...slide, main: newName } : slide)),
    });
  });
}

/** Deletes a file of the user's. Where it hides one of the folder's, that one comes back. */
export function deleteFile(name: string): void {
  const isEdit = folderFiles.value.has(name);
  const { main, slides = [] } = project.value;
  if (!isEdit && [main, ...slides.map((slide) => slide.main)].includes(name)) {
    notify(`A slide or the document runs ${name}, so it cannot be deleted.`, "trouble");
    return;
  }
  if (!confirm(isEdit ? `Discard your changes to ${name}?` : `Delete ${name} for good?`)) return;
  batch(() => {
    if (!isEdit) replaceTab(name);
    change({ files: project.value.files.filter((file) => file.name !== name) });
  });
}

/** Makes a file the main one. Each tab stays, and so does the open file unless `shows`. */
export function runFile(name: string, shows: boolean = true): void {
  const active = activeFile.value;
  batch(() => {
    openTab(mainFile.value);
    openTab(shows ? name : active);
    slideIndex.value = undefined;
    change({ main: name });
  });
}

/** The name under which a copy of a pack's file is found before it. */
function nameOfCopy(packed: string): string {
  return packed.slice(packFolder.length + 1);
}

export function editCopy(packed: string, text: string): void {
  const name = nameOfCopy(packed);
  batch(() => {
    if (contentOf(name) === undefined) editFile(name, text);
    replaceTab(packed, name);
    openTab(name);
  });
}

export function allowPacks(usesPacks: boolean): void {
  if (folder.value) change({ folder: { ...folder.value, usesPacks } });
}

export function downloadFile(name: string): void {
  const content = contentOf(name);
  if (content === null || content === undefined)
    notify(`Open the folder again to get ${name}.`, "trouble");
  else download(baseName(name), new Blob([content], { type: "application/octet-stream" }));
}

export async function downloadOwnFiles(): Promise<void> {
  const { zip } = await import("./zip");
  download(`${projectName()}.zip`, zip(project.value.files));
}
