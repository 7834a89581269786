// WebAssembly memory never shrinks, and a program can have only so many memories. So runs share an
// instance until its memory has grown, and then a new one is started. The old one is collected with
// its last run, whether or not those were disposed of.
import { type Engine, type EngineModule, loadLabs, loadRecords } from "../wasm";
import type { LabName } from "../wasm/labs";
import { fetchRest } from "../wasm/parts";

const mostSharedBytes = 64 * 2 ** 20;

export interface Lease {
  engine: Engine;
  /** After a trap, nothing in the instance can be trusted, so it gets no more runs. */
  retire(): void;
}

async function loadWholeRecords(): Promise<EngineModule> {
  const [module, rest] = await Promise.all([loadRecords(), fetchRest()]);
  module.complete(rest);
  return module;
}

/** The instance that takes new runs, for each way of loading one. */
const current = new Map<() => Promise<EngineModule>, Promise<EngineModule>>();

/** `use` starts before any other caller has looked at how full the instance is. */
export async function withEngine<T>(lab: LabName, use: (lease: Lease) => Promise<T>): Promise<T> {
  const load = lab === "records" ? loadWholeRecords : loadLabs;
  for (;;) {
    const mine = current.get(load) ?? load();
    current.set(load, mine);
    const retire = (): void => {
      if (current.get(load) === mine) current.delete(load);
    };
    const module = await mine.catch((error: unknown) => {
      retire();
      throw error;
    });
    const retireIfFull = (): void => {
      if (module.memory.buffer.byteLength > mostSharedBytes) retire();
    };
    retireIfFull();
    if (current.get(load) === mine)
      return use({ engine: module.makeEngine(lab), retire }).finally(retireIfFull);
  }
}
