import type { LabName } from "../../wasm/labs";
import dags from "./dags.td?raw";
import encoding from "./encoding.td?raw";
import fibonacci from "./fibonacci.td?raw";
import first from "./first.td?raw";
import lists from "./lists.td?raw";
import patterns from "./patterns.td?raw";
import records from "./records.td?raw";
import tower from "./tower.td?raw";
import waiting from "./waiting.td?raw";
import instruction from "./with-packs/instruction.td?raw";
import operation from "./with-packs/operation.td?raw";

export interface Example {
  id: string;
  title: string;
  about: string;
  text: string;
  /** Records, unless it is given. */
  lab?: LabName;
  switches?: string[];
}

function example(id: string, text: string, title: string, about: string): Example {
  return { id, title, about, text };
}

/** In the order of the menu. A newcomer sees the first. */
export const examples: [Example, ...Example[]] = [
  example("first", first, "Fold and share", "The two ideas, in two expressions"),
  example("dags", dags, "Building dags", "Join them, name their arguments, swap a piece"),
  example("lists", lists, "Lists", "Map, filter and fold"),
  example("records", records, "Classes and records", "Templates, fields and overrides"),
  example("waiting", waiting, "Waiting to fold", "What happens while a value is unknown"),
  example("patterns", patterns, "Instruction patterns", "A tiny back end, made with a multiclass"),
  example("encoding", encoding, "Bit encodings", "An instruction word, slice by slice"),
  example("instruction", instruction, "An LLVM instruction", "With a Pat, on the real Target.td"),
  example("operation", operation, "An MLIR operation", "A small dialect, on the real OpBase.td"),
  example("fibonacci", fibonacci, "Fibonacci", "Exponential as a tree, linear when shared"),
  example("tower", tower, "Two trillion nodes", "Forty doublings, stored in 41 nodes"),
];
