// Node takes longer to start a process than a small TableGen program takes to run. A shell that
// stays alive starts one several times faster.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const cpuSecondsPerCommand = 20;

/** A command as one line for a POSIX shell. */
export const quoted = (words) =>
  words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");

class Shell {
  #folder = mkdtempSync(join(tmpdir(), "dagfold-"));
  #process = spawn("sh", { cwd: this.#folder, stdio: ["pipe", "pipe", "ignore"] });

  constructor() {
    // The shell ends when its input does, which is when Node does.
    this.#process.stdin.write(`folder=${quoted([this.#folder])}; trap 'rm -r "$folder"' EXIT\n`);
    this.#process.unref();
    this.#process.stdin.unref();
  }

  async run(command, input) {
    const { stdin, stdout: answers } = this.#process;
    writeFileSync(join(this.#folder, "in"), input);
    const limited = `(ulimit -t ${cpuSecondsPerCommand}; exec ${quoted(command)})`;
    stdin.write(`${limited} <in >out 2>err; echo $?\n`);
    const [status] = await once(answers.ref(), "data");
    answers.unref();
    const paths = ["in", "out", "err"].map((name) => join(this.#folder, name));
    const [stdout, stderr] = paths.slice(1).map((path) => readFileSync(path, "latin1"));
    // Some file systems flush a file that is truncated and written again, so each run gets new ones.
    for (const path of paths) unlinkSync(path);
    return { status: Number(status), stdout, stderr };
  }
}

const idleShells = [];

/** Runs a command on `input`. A signal or the time limit gives a status above 128. */
export async function runInShell(command, input) {
  const shell = idleShells.pop() ?? new Shell();
  const outcome = await shell.run(command, input);
  idleShells.push(shell);
  return outcome;
}
