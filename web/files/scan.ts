import { Connection } from "../engine/connection";
import type { Scan } from "./mains";

/** Scans in a worker of its own, so that no keystroke waits for it. If that fails, it finds none. */
export function scanner(contentOf: (path: string) => string | Blob | null | undefined): Scan {
  return async (paths) => {
    const connection = new Connection(() => {});
    try {
      await connection.loaded;
      const contents = paths.map((path) => contentOf(path) ?? "");
      return await connection.call((remote) => remote.includesIn(contents));
    } catch {
      return [];
    } finally {
      connection.close();
    }
  };
}
