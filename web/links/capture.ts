import { labOfFile } from "../../wasm/labs";
import { delay, latest } from "../engine/runs";
import { packHolding, packs } from "../files/packs";
import { normalise } from "../files/paths";
import { folderFiles, mainFile, ownFiles, project, type TextFile } from "../files/project";
import { activeFile } from "../files/tabs";
import { exactText } from "../files/text";
import { LinkError } from "./codec";
import type { Shared } from "./payload";
import { captureView } from "./viewState";

export function filesRead(): string[] {
  return [...new Set([mainFile.value, ...(latest.value?.files.read ?? []).map(normalise)])];
}

/** The files of the folder that a link can hold: those that the run read, and the open one. */
export function folderFilesInUse(): [name: string, content: Blob][] {
  return [...new Set([...filesRead(), activeFile.value])].flatMap((name) => {
    const content = ownFiles.value.has(name) ? undefined : folderFiles.value.get(name);
    return content ? [[name, content]] : [];
  });
}

export async function readForLink([name, content]: [string, Blob]): Promise<TextFile> {
  const bytes = await content.arrayBuffer().catch(() => {
    throw new LinkError(`${name} has changed on disk. Open its folder again, then share it.`);
  });
  const text = exactText(bytes);
  if (text === undefined) throw new LinkError(`${name} is not UTF-8, so a link cannot hold it.`);
  return { name, text };
}

function packVersions(): Shared["packs"] {
  const versions = filesRead().flatMap((path) => {
    const name = packHolding(path);
    const pack = name && packs.value[name];
    return pack?.status === "ready" ? [[name, pack.version]] : [];
  });
  return versions.length > 0 ? Object.fromEntries(versions) : undefined;
}

/** The open document as a link holds it. What is empty is left out. */
export async function capture(withFolder: boolean): Promise<Shared> {
  const { title, caption, main, files, macros, includePaths, switches, folder, slides, guide } =
    project.value;
  // The document is then the solution, which no link may hold.
  if (guide?.writing) return (await import("../homework/handout")).handOut(guide.writing);
  if (withFolder && (!latest.value || delay.value))
    throw new LinkError("Let the run end first: it decides which files the link needs.");
  const view = captureView();
  return {
    lab: labOfFile(main),
    title: title || undefined,
    caption: caption || undefined,
    main,
    files,
    macros: macros.length > 0 ? macros : undefined,
    includePaths: includePaths.length > 0 ? includePaths : undefined,
    switches,
    slides,
    guide,
    packs: packVersions(),
    view: Object.keys(view).length > 0 ? view : undefined,
    folder: folder && {
      name: folder.name,
      usesPacks: folder.usesPacks,
      files: withFolder ? await Promise.all(folderFilesInUse().map(readForLink)) : undefined,
    },
  };
}
