import type * as Generated from "../build/wasm/engine.js";
import instantiate from "../build/wasm/engine.js";
import type { Returned } from "./returned";

export type * from "./explaining";
export type * from "./graph";
export type * from "./listing";
export type * from "./run";
export type * from "./summary";
export type * from "./table";
export type * from "./value";

export type Engine = {
  [Name in keyof Generated.Engine]: Generated.Engine[Name] extends (...args: infer Args) => infer R
    ? (...args: Args) => Returned<R>
    : never;
};

/** Loads the WebAssembly module and makes an engine for the Records lab. */
export async function createEngine(): Promise<Engine> {
  const module = await instantiate();
  return new module.Engine() as Engine;
}
