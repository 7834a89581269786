import { type Engine, type EngineModule, loadRecords } from "../../wasm";

/** This thread's engine. The page's own is for `glancer.ts` alone: all else asks the worker. */
export let engine: Engine;
let loaded: EngineModule;

/** Must end before any other call is made. */
export async function load(): Promise<void> {
  loaded = await loadRecords();
  engine = loaded.makeEngine("records");
}

/** Must come before any question but those that run a program and list its rows. */
export function complete(rest: WebAssembly.Module): void {
  loaded.complete(rest);
}
