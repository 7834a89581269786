// What the command does beyond llvm-tblgen.
import { expect, test } from "vitest";
import { capture } from "../../scripts/lib/process.js";
import { generateProgram } from "../differential/generator/program.js";
import { builds } from "../support/programs.js";
import { forBothBuilds } from "./workspace.js";

forBothBuilds((it) => {
  it("prints bare expressions, a line each", async (at) => {
    const source = '!add(1, 2); "a" # "b"\ndef d { int v = 4; }\n!mul(d.v,\n     2)\n';
    expect(await at.run("", source)).toEqual({ status: 0, stdout: '3\n"ab"\n8\n', stderr: "" });
  });

  it("takes undeclared names in a bare dag as records", async (at) => {
    const { stdout } = await at.run("", "(add x, (mul y, !add(1, 1)))");
    expect(stdout).toBe("(add x, (mul y, 2))\n");
  });

  for (const flags of ["--print-records", "--dump-json", "--null-backend", "-o out", "-o o -d d"]) {
    it(`refuses a bare expression with ${flags}`, async (at) => {
      const outcome = await at.run(flags, "def a;\n!add(1, 2)\n");
      expect(outcome).toMatchObject({ status: 1, stdout: "" });
      expect(outcome.stderr).toMatch(/^<stdin>:2:1: error: /);
    });
  }

  it("refuses a bare expression in an included file", async (at) => {
    at.write({ "a.td": "!add(1, 2)\n" });
    const { status, stderr } = await at.run("", 'include "a.td"\n');
    expect(status).toBe(1);
    expect(stderr).toMatch(/^a\.td:1:1: error: /m);
  });

  it("counts nodes as a tree and as stored", async (at) => {
    const { stdout } = await at.run("--stats", "(mul (add a, !add(1, 2)), (add a, 3))\n");
    expect(JSON.parse(stdout)).toMatchObject({ treeNodes: "7", dagNodes: 4 });
  });

  for (const flag of ["--gen-instr-info", "-gen-op-decls"]) {
    it(`says that ${flag} is not part of dagfold`, async (at) => {
      const outcome = await at.run(flag, "def a;\n");
      expect(outcome).toMatchObject({ status: 1, stdout: "" });
      expect(outcome.stderr).toMatch(/code generators/i);
    });
  }

  it("lists its options for --help", async (at) => {
    const { status, stdout } = await at.run("--help");
    expect(status).toBe(0);
    expect(stdout).toContain("--write-if-changed");
  });
});

test.concurrent.for([1, 2, 3, 4, 5])("--stats is equal on both builds, seed %i", async (seed) => {
  const [native, node] = await Promise.all(
    Object.values(builds).map((command) =>
      capture([...command, "--stats"], { input: generateProgram(seed) }),
    ),
  );
  expect(JSON.parse(native.stdout)).toHaveProperty("pools");
  expect(node).toEqual(native);
});
