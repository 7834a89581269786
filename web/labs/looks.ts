import { computed, effect, signal } from "@preact/signals";
import { type LabName, labOfFile } from "../../wasm/labs";
import { type Example, examples } from "../examples/catalogue";
import { mainFile } from "../files/project";
import type { LabLook } from "./look";

const loaders = import.meta.glob<LabLook>("./*/index.ts", { import: "default" });
const loaderOf = (name: LabName) => loaders[`./${name}/index.ts`];

/** The lab that runs. */
export const lab = computed((): LabName => labOfFile(mainFile.value));
export const isRecords = computed((): boolean => lab.value === "records");

/** Those that have been fetched. Records needs none. */
export const looks = signal<Partial<Record<LabName, LabLook>>>({});

export async function loadLook(name: LabName): Promise<LabLook | undefined> {
  const look = await loaderOf(name)?.();
  if (look && !looks.peek()[name]) looks.value = { ...looks.peek(), [name]: look };
  return look;
}

/** Each id starts with the lab's name, as in "block/swap", except in Records. */
function examplesIn(name: LabName, look: LabLook | undefined): Example[] {
  if (name === "records") return examples;
  return (look?.examples ?? []).map((one) => ({ ...one, id: `${name}/${one.id}`, lab: name }));
}

export async function examplesOf(name: LabName): Promise<Example[]> {
  return examplesIn(name, await loadLook(name));
}

export const examplesOfLab = computed((): Example[] =>
  examplesIn(lab.value, looks.value[lab.value]),
);

// A failure is reported where every failed import is.
effect(() => void loadLook(lab.value).catch(() => {}));
