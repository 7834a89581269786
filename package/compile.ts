// Stands in for wasm/compile.ts.
import { compile as fetchAndCompile } from "../wasm/compile";
import { fileSystem } from "./node";

const compiled = new Map<string, Promise<WebAssembly.Module>>();

async function load(url: URL): Promise<WebAssembly.Module> {
  if (url.protocol === "file:") return new WebAssembly.Module(fileSystem().readFileSync(url));
  return fetchAndCompile(url).catch((cause: Error) => {
    throw new Error(`dagfold could not load ${url}: ${cause.message}`, { cause });
  });
}

/** Each module is compiled once. After a failure, the next call tries again. */
export function compile(url: URL): Promise<WebAssembly.Module> {
  const module = compiled.get(url.href) ?? load(url);
  compiled.set(url.href, module);
  module.catch(() => compiled.delete(url.href));
  return module;
}
