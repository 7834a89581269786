// The two files that split.js cuts the module into.

/** Compiling from a stream would need the host to know WebAssembly's media type. */
async function compile(url: URL): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`its code could not be fetched (${response.status})`);
  return WebAssembly.compile(await response.arrayBuffer());
}

export const fetchFirstPart = (): Promise<WebAssembly.Module> =>
  compile(new URL("../build/wasm/engine.wasm", import.meta.url));

export const fetchRest = (): Promise<WebAssembly.Module> =>
  compile(new URL("../build/wasm/engine-rest.wasm", import.meta.url));
