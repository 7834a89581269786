import { existsSync, statSync, utimesSync } from "node:fs";
import { expect } from "vitest";
import { emptyRecords, forBothBuildsAndLlvm } from "./workspace.js";

const source = "def a;\n";
const silent = { status: 0, stdout: "", stderr: "" };

forBothBuildsAndLlvm((it) => {
  for (const dashes of ["-", "--"]) {
    it(`takes each action after "${dashes}"`, async (at) => {
      expect((await at.run(`${dashes}print-records`, source)).stdout).toBe(emptyRecords("a"));
      const { stdout } = await at.run(`${dashes}dump-json`, source);
      expect(JSON.parse(stdout).a["!name"]).toBe("a");
      expect(await at.run(`${dashes}null-backend`, source)).toEqual(silent);
    });
  }

  it("takes the last of several actions", async (at) => {
    expect((await at.run("--dump-json --print-records", source)).stdout).toBe(emptyRecords("a"));
    expect(await at.run("--print-records --null-backend", source)).toEqual(silent);
  });

  it("writes more to standard output than a pipe holds", async (at) => {
    const names = Array.from({ length: 30_000 }, (_, index) => `r${index}`).sort();
    const { stdout } = await at.run("", "foreach i = !range(30000) in def r # i;\n");
    expect(stdout === emptyRecords(...names)).toBe(true);
  });

  for (const flag of ["-o out", "-o=out", "--o out", "--o=out"]) {
    it(`writes to a file through ${flag}`, async (at) => {
      at.write({ out: "an older, longer text\n".repeat(20) });
      expect(await at.run(flag, source)).toEqual(silent);
      expect(at.read("out")).toBe(emptyRecords("a"));
    });
  }

  it("writes to standard output for -o -", async (at) => {
    expect((await at.run("-o -", source)).stdout).toBe(emptyRecords("a"));
    expect(existsSync(at.path("-"))).toBe(false);
  });

  it("writes an empty file for --null-backend", async (at) => {
    expect(await at.run("--null-backend -o out", source)).toEqual(silent);
    expect(at.read("out")).toBe("");
  });

  it("names an output that it cannot open", async (at) => {
    const { status, stderr } = await at.run("-o missing/out", source);
    expect(status).toBe(1);
    expect(stderr).toContain("missing/out");
  });

  for (const failing of ["def a : Nope;\n", 'def a;\nassert 0, "no";\n']) {
    it(`leaves -o alone after ${JSON.stringify(failing)}`, async (at) => {
      at.write({ kept: "before\n" });
      expect((await at.run("-o kept", failing)).status).toBe(1);
      expect(at.read("kept")).toBe("before\n");
      expect((await at.run("-o new", failing)).status).toBe(1);
      expect(existsSync(at.path("new"))).toBe(false);
    });
  }

  for (const [flag, before, isRewritten] of [
    ["", emptyRecords("a"), true],
    ["--write-if-changed", emptyRecords("a"), false],
    ["-write-if-changed", emptyRecords("a"), false],
    ["--write-if-changed", emptyRecords("b"), true],
    ["--write-if-changed", emptyRecords(), true],
    ["--write-if-changed", emptyRecords("a", "b"), true],
  ]) {
    const held = before.match(/def \w/g)?.join(", ") ?? "no def";
    it(`${isRewritten ? "rewrites" : "keeps"} a file of ${held} with "${flag}"`, async (at) => {
      at.write({ out: before });
      utimesSync(at.path("out"), 0, 0);
      expect(await at.run(`${flag} -o out`, source)).toEqual(silent);
      expect(at.read("out")).toBe(emptyRecords("a"));
      expect(statSync(at.path("out")).mtimeMs > 0).toBe(isRewritten);
    });
  }

  it("creates a missing file with --write-if-changed", async (at) => {
    expect(await at.run("--write-if-changed -o out", source)).toEqual(silent);
    expect(at.read("out")).toBe(emptyRecords("a"));
  });

  it("lists each included file once for -d, sorted", async (at) => {
    at.write({
      "main.td": 'include "z.td"\ninclude "a.td"\n',
      "lib/z.td": 'include "a.td"\n',
      "lib/a.td": "#ifndef A\n#define A\ndef a;\n#endif\n",
    });
    expect(await at.run("-I lib/ main.td -o out -d deps")).toEqual(silent);
    expect(at.read("deps")).toBe("out: lib/a.td lib/z.td\n");
  });

  it("writes -d without includes, and when the output is unchanged", async (at) => {
    at.write({ out: emptyRecords("a") });
    expect(await at.run("--write-if-changed -o out -d=deps", source)).toEqual(silent);
    expect(at.read("deps")).toBe("out:\n");
  });

  it("refuses -d without -o", async (at) => {
    const { status, stderr } = await at.run("-d deps", source);
    expect(status).toBe(1);
    expect(stderr).toContain("-o");
  });
});
