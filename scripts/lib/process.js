import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { root } from "./paths.js";

/** A failure whose message says everything, so that it is shown without a stack. */
export class Failure extends Error {}

/**
 * Runs the body of a script, and turns a `Failure` into its message and exit status 1.
 * @param {() => Promise<void>} body
 */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/**
 * @param {...string} names
 * @returns {string | undefined} The path of the first of these programs that is on the PATH.
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Runs a program in the project's folder with its output shown, and fails if it does.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 */
export async function run(program, args, options) {
  const child = spawn(program, args, { cwd: root, stdio: "inherit", ...options });
  const [status] = await once(child, "close");
  if (status !== 0) throw new Failure(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * @typedef {object} Outcome
 * @property {number | null} status Null when a signal ended the program.
 * @property {string} stdout
 * @property {string} stderr
 */

/**
 * Runs a program and collects its output, by default as UTF-8.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnOptions &
 *   {input?: string | Buffer, encoding?: BufferEncoding}} [options]
 * @returns {Promise<Outcome>}
 */
export async function capture([program, ...args], { input, encoding, ...options } = {}) {
  const stdin = input === undefined ? "ignore" : "pipe";
  const child = spawn(program, args, { cwd: root, stdio: [stdin, "pipe", "pipe"], ...options });
  // A program may end without reading its input; its status tells the caller.
  child.stdin?.on("error", () => {}).end(input);
  const streams = [child.stdout, child.stderr].map((stream) => {
    const chunks = [];
    stream.on("data", (chunk) => chunks.push(chunk));
    return chunks;
  });
  const [status] = await once(child, "close");
  const [stdout, stderr] = streams.map((chunks) => Buffer.concat(chunks).toString(encoding));
  return { status, stdout, stderr };
}

/**
 * Calls `task` for each item, `jobs` at a time.
 * @template T
 * @param {Iterable<T>} items
 * @param {(item: T) => Promise<void>} task
 * @param {number} [jobs]
 */
export async function inParallel(items, task, jobs = availableParallelism()) {
  const remaining = items[Symbol.iterator]();
  const work = async () => {
    for (const item of remaining) await task(item);
  };
  await Promise.all(Array.from({ length: jobs }, work));
}
