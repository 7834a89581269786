// The two files that split.js cuts the module of Records into, and the module of the other labs.
import { compile } from "./compile";

export const fetchFirstPart = (): Promise<WebAssembly.Module> =>
  compile(new URL("../build/wasm/engine.wasm", import.meta.url));

export const fetchRest = (): Promise<WebAssembly.Module> =>
  compile(new URL("../build/wasm/engine-rest.wasm", import.meta.url));

export const fetchLabs = (): Promise<WebAssembly.Module> =>
  compile(new URL("../build/wasm/labs.wasm", import.meta.url));
