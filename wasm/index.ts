import type * as Generated from "../build/wasm/engine.js";
import instantiateRecords from "../build/wasm/engine.js";
import type { LabName } from "./labs";
import { fetchFirstPart, fetchLabs } from "./parts";
import type { Returned } from "./returned";

export type * from "./assisting";
export type * from "./explaining";
export type * from "./graph";
export type * from "./homework";
export type * from "./listing";
export type * from "./querying";
export type * from "./run";
export type * from "./summary";
export type * from "./table";
export type * from "./value";

export type Engine = {
  [Name in keyof Generated.Engine]: Generated.Engine[Name] extends (...args: infer Args) => infer R
    ? (...args: Args) => Returned<R>
    : never;
};

/** An instance of one of the two WebAssembly modules. */
export interface EngineModule {
  /** For a lab of this module. The engine's `delete()` frees all that it holds. */
  makeEngine(lab: LabName): Engine;
  /** Until Records is given the rest of its code, it can only run programs and list rows. */
  complete(rest: WebAssembly.Module): void;
  memory: WebAssembly.Memory;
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

async function start(
  instantiate: typeof instantiateRecords,
  code: WebAssembly.Module,
): Promise<EngineModule> {
  let primary: WebAssembly.Exports = {};
  const module = await new Promise<Generated.MainModule>((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void => {
      WebAssembly.instantiate(code, { ...imports, placeholder }).then((instance) => {
        primary = instance.exports;
        receive(instance);
      }, reject);
    };
    instantiate({ instantiateWasm }).then(resolve, reject);
  });
  return {
    makeEngine: (lab) => new module.Engine(lab) as Engine,
    complete: (rest) => void new WebAssembly.Instance(rest, { primary }),
    memory: Object.values(primary).find(
      (one) => one instanceof WebAssembly.Memory,
    ) as WebAssembly.Memory,
  };
}

/** Loads the first part of the module that holds Records. */
export async function loadRecords(): Promise<EngineModule> {
  return start(instantiateRecords, await fetchFirstPart());
}

/** Loads the module that holds every other lab. It comes whole. */
export async function loadLabs(): Promise<EngineModule> {
  const [glue, code] = await Promise.all([import("../build/wasm/labs.js"), fetchLabs()]);
  return start(glue.default, code);
}
