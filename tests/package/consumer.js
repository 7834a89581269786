// A project outside the checkout that depends on dagfold.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { capture, Failure } from "../../scripts/lib/process.js";

/** As in a user's shell: `npm test` leaves settings of its own in the environment. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/.test(name)));

export class Consumer {
  folder = mkdtempSync(join(tmpdir(), "dagfold user "));
  command = this.path("node_modules/.bin/dagfold");

  constructor() {
    this.write("package.json", '{ "private": true, "type": "module" }');
  }

  path(name) {
    return join(this.folder, name);
  }

  write(name, text) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
  }

  attempt(command, options) {
    return capture(command, { cwd: this.folder, env, ...options });
  }

  /** Gives the standard output of a command that must succeed. */
  async run(command, options) {
    const { status, stdout, stderr } = await this.attempt(command, options);
    if (status !== 0) throw new Failure(`Failed: ${command.join(" ")}\n${stdout}${stderr}`);
    return stdout;
  }

  install(...args) {
    return this.run(["npm", "install", "--no-audit", "--no-fund", ...args]);
  }

  runModule(text) {
    return this.run([process.execPath, "--input-type=module"], { input: text });
  }

  remove() {
    rmSync(this.folder, { recursive: true });
  }
}
