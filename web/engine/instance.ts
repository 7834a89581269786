import { createEngine, type Engine } from "../../wasm";

/** This thread's engine. The page's own is for `glancer.ts` alone: all else asks the worker. */
export let engine: Engine;

/** Must end before any other call is made. */
export async function load(): Promise<void> {
  engine = await createEngine();
}
