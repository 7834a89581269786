import { join, resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../..");

/** @param {...string} parts A path inside the project. */
export const inProject = (...parts) => join(root, ...parts);

/** @param {string} name A program that an npm package installs. */
export const npmProgram = (name) => inProject("node_modules/.bin", name);

/**
 * @param {"build" | "lint" | "bench"} environment
 * @param {string} name A program that the pinned environment installs.
 */
export const pinnedProgram = (environment, name) =>
  inProject(".toolchain", environment, "bin", name);
