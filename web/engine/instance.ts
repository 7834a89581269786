import { createEngine, type Engine } from "../../wasm";

/** The worker's engine. Only modules that run in the worker may import it. */
export let engine: Engine;

/** Must end before any other call is made. */
export async function load(): Promise<void> {
  engine = await createEngine();
}
