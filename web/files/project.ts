import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Guide } from "../lessons/guide";
import { isCount, optional } from "../links/guards";
import { registerView, type ViewState } from "../links/viewState";
import { baseName, defaultMain } from "./paths";

export interface TextFile {
  name: string;
  /** As it would be on disk, with any byte order mark and `\r`. */
  text: string;
}

/** Files that are read only when needed, by path. Null stands for one whose bytes were not kept. */
export type Shelf = ReadonlyMap<string, Blob | null>;

export interface Folder {
  /** Where the browser keeps the files that were read from it. */
  id: string;
  name: string;
  /** Whether the user has let packs supply the includes that it lacks. */
  usesPacks: boolean;
  /** Other folders that the user has put in it, which stay when it is opened again. */
  added?: string[];
}

export interface Slide {
  /** The file that it runs. */
  main: string;
  caption: string;
  view: ViewState;
  switches?: string[];
  /** The one or two to show beside the source. Without it, all are shown. */
  panels?: string[];
}

/** All that an author makes: what a draft saves and a link carries. It is never changed in place. */
export interface Project {
  title: string;
  caption: string;
  /** The file that is run. Its extension tells the lab. */
  main: string;
  /** Typed, opened one by one, or edited. Each hides the folder's file of the same name. */
  files: TextFile[];
  macros: string[];
  includePaths: string[];
  /** The lab's switches that are not as they start, as in "no-sharing". */
  switches?: string[];
  folder?: Folder;
  slides?: Slide[];
  guide?: Guide;
}

export const noFiles: Shelf = new Map();

export function projectOf(text: string, main: string = defaultMain): Project {
  const files = [{ name: main, text }];
  return { title: "", caption: "", main, files, macros: [], includePaths: [] };
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** The open project. Change it through `change` in documents/document.ts, which saves it. */
export const project = signal(projectOf(""));
/** The files of its folder. */
export const folderFiles = signal(noFiles);

/** One part of the project, for those who need not hear of every keystroke. */
export function part<Key extends keyof Project>(key: Key): ReadonlySignal<Project[Key]> {
  return computed(() => project.value[key]);
}

/** The slide that is being presented. Its file, caption and switches stand in for the project's. */
export const slideIndex = signal<number>();
registerView("slide", slideIndex, optional(isCount));
export const slide = computed(
  (): Slide | undefined => project.value.slides?.[slideIndex.value ?? -1],
);

export const mainFile = computed((): string => (slide.value ?? project.value).main);
export const caption = computed((): string => (slide.value ?? project.value).caption);
const noSwitches: string[] = [];
export const switches = computed(
  (): string[] => (slide.value ?? project.value).switches ?? noSwitches,
);
export const folder = part("folder");
const files = part("files");
export const ownFiles = computed(
  (): ReadonlyMap<string, string> => new Map(files.value.map(({ name, text }) => [name, text])),
);

/** The files with these in place of their namesakes, and the rest of them at the end. */
export function withFiles(old: TextFile[], added: TextFile[]): TextFile[] {
  return [...new Map([...old, ...added].map((file) => [file.name, file])).values()];
}

/** A name for a file that holds the whole project, without an extension. */
export function projectName(): string {
  return project.value.title || baseName(project.value.main).replace(/\.\w+$/, "");
}
