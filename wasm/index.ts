import type * as Generated from "../build/wasm/engine.js";
import instantiate from "../build/wasm/engine.js";
import { fetchFirstPart } from "./parts";
import type { Returned } from "./returned";

export type * from "./assisting";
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

export interface LoadedEngine {
  engine: Engine;
  /** Until this is given the rest of the code, the engine can only run programs and list rows. */
  complete(rest: WebAssembly.Module): void;
}

/** What stands in for each function of the rest. */
const placeholder = new Proxy(
  {},
  {
    get: () => () => {
      throw new Error("the rest of its code has not been loaded");
    },
  },
);

/** Loads the first part of the WebAssembly module and makes an engine for the Records lab. */
export async function createEngine(): Promise<LoadedEngine> {
  const first = await fetchFirstPart();
  let primary: WebAssembly.Exports;
  const module = await new Promise<Generated.MainModule>((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void => {
      WebAssembly.instantiate(first, { ...imports, placeholder }).then((instance) => {
        primary = instance.exports;
        receive(instance);
      }, reject);
    };
    instantiate({ instantiateWasm }).then(resolve, reject);
  });
  return {
    engine: new module.Engine() as Engine,
    complete: (rest) => void new WebAssembly.Instance(rest, { primary }),
  };
}
