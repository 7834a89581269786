// The two files that split.js cuts the module into.
import { compile } from "./compile";

export const fetchFirstPart = (): Promise<WebAssembly.Module> =>
  compile(new URL("../build/wasm/engine.wasm", import.meta.url));

export const fetchRest = (): Promise<WebAssembly.Module> =>
  compile(new URL("../build/wasm/engine-rest.wasm", import.meta.url));
