import { computed, signal } from "@preact/signals";
import { isText, listOf, optional, shape } from "../links/guards";
import { registerView } from "../links/viewState";
import { mainFile, ownFiles } from "./project";

interface Tabs {
  /** The tabs after the main file's. Until one is opened or closed, those of the first own files. */
  kept?: string[];
  /** The tab that a jump opened. The next jump takes it over, so that jumps leave no trail. */
  visitor?: string;
  /** The main file, unless it is given. */
  active?: string;
}

const firstTabs = 8;
const maxTabs = 100;

const state = signal<Tabs>({});
registerView(
  "tabs",
  state,
  shape({ kept: optional(listOf(isText)), visitor: optional(isText), active: optional(isText) }),
);

function kept(): string[] {
  return state.value.kept?.slice(-maxTabs) ?? [...ownFiles.value.keys()].slice(0, firstTabs);
}

/** The file in the editor. */
export const activeFile = computed((): string => state.value.active ?? mainFile.value);
export const visitor = computed((): string | undefined => state.value.visitor);

export function tabs(): string[] {
  const names = [mainFile.value, ...kept(), visitor.value ?? activeFile.value, activeFile.value];
  return [...new Set(names)];
}

/** Opens a file in a tab that stays. */
export function openTab(name: string): void {
  if (name === activeFile.value && name !== visitor.value && kept().includes(name)) return;
  const passing = name === visitor.value ? undefined : visitor.value;
  state.value = { kept: [...new Set([...kept(), name])], visitor: passing, active: name };
}

export function visit(name: string): void {
  if (name === activeFile.value) return;
  const passing = tabs().includes(name) ? visitor.value : name;
  state.value = { ...state.value, visitor: passing, active: name };
}

/** Closes a tab, or gives it to the file's new name. The file itself stays in the project. */
export function replaceTab(name: string, newName?: string): void {
  const neighbour = tabs()[tabs().indexOf(name) - 1];
  state.value = {
    kept: kept().flatMap((other) => (other === name ? (newName ?? []) : other)),
    visitor: visitor.value === name ? newName : visitor.value,
    active: activeFile.value === name ? (newName ?? neighbour) : state.value.active,
  };
}
