import { type Engine, type EngineModule, loadLabs, loadRecords } from "../../wasm";
import type { LabName } from "../../wasm/labs";

/** This thread's engine. The page's own is for `glancer.ts` alone: all else asks the worker. */
export let engine: Engine;
let engineLab: LabName = "records";
let records: EngineModule;
let others: EngineModule;

/** Must end before any other call is made. */
export async function load(): Promise<void> {
  records = await loadRecords();
  engine = records.makeEngine(engineLab);
}

/** Must end before a lab besides Records is chosen. */
export async function loadOtherLabs(): Promise<void> {
  others = await loadLabs();
}

/** Must come before any question to Records but those that run a program and list its rows. */
export function complete(rest: WebAssembly.Module): void {
  records.complete(rest);
}

export function chooseLab(lab: LabName): void {
  if (lab === engineLab) return;
  engine.delete();
  engine = (lab === "records" ? records : others).makeEngine(lab);
  engineLab = lab;
}
