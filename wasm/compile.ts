// The package has a `compile` of its own in place of this one.

/** Compiling from a stream would need the host to know WebAssembly's media type. */
export async function compile(url: URL): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`its code could not be fetched (${response.status})`);
  return WebAssembly.compile(await response.arrayBuffer());
}
