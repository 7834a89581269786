// Each file in cases/ states its answer in comment lines. docs/testing.md lists their forms.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { buildNames, builds } from "../support/programs.js";
import { goldenFiles } from "./files.js";

const checks = {
  async prints(run, text) {
    const { status, stdout, stderr } = await run();
    expect(status, stderr).toBe(0);
    expect(stdout).toContain(text);
  },

  async error(run, claim) {
    const [line, ...words] = claim.split(" ");
    const { status, stderr } = await run();
    expect(status).toBe(1);
    const [firstError] = stderr.match(/^\S+ error: .*(\n(?!\S+ (error|warning): ).*)*/m) ?? [
      stderr,
    ];
    expect(firstError).toMatch(new RegExp(`^[^:]+:${line}:\\d+: error: `));
    // Quoted source lines do not count: they would hold the word whatever the message said.
    const messages = firstError.match(/(?<=^(\S+ )?(error|note): ).*/gm);
    expect(messages.join("\n")).toContain(words.join(" "));
  },

  async stats(run, claim) {
    const [key, value] = claim.split(" ");
    const { status, stdout, stderr } = await run("--stats");
    expect(status, stderr).toBe(0);
    expect(String(JSON.parse(stdout)[key])).toBe(value);
  },
};

describe.for(buildNames)("cases, %s", (build) => {
  test.concurrent.for(goldenFiles("cases"))("$name", async (file) => {
    const source = readFileSync(file.withExtension("td"), "utf8");
    const claims = [...source.matchAll(/^\/\/ (prints|error|stats): (.*)$/gm)];
    expect(claims).not.toHaveLength(0);
    for (const [, kind, claim] of claims) {
      await checks[kind]((...flags) => file.run(builds[build], ...flags), claim);
    }
  });
});
