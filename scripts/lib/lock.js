import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { inProject } from "./paths.js";

/** @param {string} path */
function isAbandoned(path) {
  try {
    process.kill(Number(readFileSync(path, "utf8")), 0);
    return false;
  } catch (error) {
    return error.code === "ESRCH";
  }
}

/** @param {string} path */
function tryLock(path) {
  if (isAbandoned(path)) rmSync(path, { force: true });
  try {
    writeFileSync(path, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (error.code !== "EEXIST") throw error;
    return false;
  }
}

/**
 * Runs `body` while no other script holds the lock of this name.
 * @param {string} name
 * @param {() => Promise<void>} body
 */
export async function withLock(name, body) {
  mkdirSync(inProject("build"), { recursive: true });
  const path = inProject("build", `${name}.lock`);
  if (!tryLock(path)) {
    console.log(`Waiting for the process named in ${path}`);
    while (!tryLock(path)) await sleep(200);
  }
  try {
    await body();
  } finally {
    rmSync(path);
  }
}
