import { expect } from "vitest";
import { emptyRecords, forBothBuilds, forBothBuildsAndLlvm } from "./workspace.js";

const printed = (...names) => ({ status: 0, stdout: emptyRecords(...names), stderr: "" });

forBothBuildsAndLlvm((it) => {
  for (const args of ["", "-"]) {
    it(`reads standard input with the arguments "${args}"`, async (at) => {
      expect(await at.run(args, "def a;\n")).toEqual(printed("a"));
      expect(await at.run(args, "")).toEqual(printed());
    });
  }

  it("reads more from standard input than a pipe holds", async (at) => {
    expect(await at.run("", `${"// comment\n".repeat(50_000)}def a;\n`)).toEqual(printed("a"));
  });

  it("names standard input in errors and in JSON", async (at) => {
    expect((await at.run("", "\ndef a : Nope;\n")).stderr).toMatch(/^<stdin>:2:9: error: /);
    const { stdout } = await at.run("--dump-json", "\ndef a;\n");
    expect(JSON.parse(stdout).a["!locs"]).toEqual(["<stdin>:2"]);
  });

  it("names a file that it cannot read", async (at) => {
    const outcome = await at.run("missing.td");
    expect(outcome).toMatchObject({ status: 1, stdout: "" });
    expect(outcome.stderr).toContain("missing.td");
  });

  it("refuses a folder, a second file and an unknown option", async (at) => {
    at.write({ "a.td": "def a;\n", "b.td": "def b;\n" });
    for (const args of [".", "a.td b.td", "--frobnicate a.td"]) {
      expect(await at.run(args), args).toMatchObject({ status: 1, stdout: "" });
    }
  });

  for (const flag of ["-I lib", "-Ilib", "-I=lib", "--I lib", "--I=lib", "-I lib/"]) {
    it(`finds includes through ${flag}`, async (at) => {
      at.write({ "main.td": 'include "a.td"\n', "lib/a.td": "def a;\n" });
      expect(await at.run(`${flag} main.td`)).toEqual(printed("a"));
      expect(await at.run(`main.td ${flag}`)).toEqual(printed("a"));
    });
  }

  it("searches the working folder, then each -I in order", async (at) => {
    at.write({ "one/a.td": "def one;\n", "two/a.td": "def two;\n" });
    const source = 'include "a.td"\n';
    expect(await at.run("-I two -I one", source)).toEqual(printed("two"));
    at.write({ "a.td": "def here;\n" });
    expect(await at.run("-I two -I one", source)).toEqual(printed("here"));
  });

  it("does not search beside the including file", async (at) => {
    at.write({ "sub/main.td": 'include "a.td"\n', "sub/a.td": "def a;\n" });
    const { status, stderr } = await at.run("sub/main.td");
    expect(status).toBe(1);
    expect(stderr).toMatch(/^sub\/main\.td:1:\d+: error: .*a\.td/);
  });

  it("places an error in the included file", async (at) => {
    at.write({ "lib/a.td": "\ndef a : Nope;\n" });
    const { stderr } = await at.run("-I lib", 'include "a.td"\n');
    expect(stderr).toMatch(/^lib\/a\.td:2:9: error: /m);
  });

  const conditional = "#ifdef A\ndef a;\n#endif\n#ifdef B\ndef b;\n#endif\n";
  for (const flag of ["-D A", "-DA", "-D=A", "--D A"]) {
    it(`defines a macro through ${flag}`, async (at) => {
      expect(await at.run(flag, conditional)).toEqual(printed("a"));
      expect(await at.run(`${flag} -DB`, conditional)).toEqual(printed("a", "b"));
    });
  }

  it("refuses a macro that is not a name", async (at) => {
    for (const flag of ["-D1x", "-DA=1"]) {
      expect(await at.run(flag, conditional), flag).toMatchObject({ status: 1, stdout: "" });
    }
  });

  it("reads CRLF, and keeps it inside a code block", async (at) => {
    const source = "#define A\r\n#ifdef A\r\ndef a { code c = [{x\r\ny}]; } // z\r\n#endif\r\n";
    const { a } = JSON.parse((await at.run("--dump-json", source)).stdout);
    expect(a).toMatchObject({ c: "x\r\ny", "!locs": ["<stdin>:3"] });
  });

  it("needs no final newline", async (at) => {
    expect(await at.run("", "def a;")).toEqual(printed("a"));
    expect(await at.run("", "def a; // end")).toEqual(printed("a"));
  });

  it("keeps non-ASCII text, and replaces invalid UTF-8 in JSON", async (at) => {
    const source = 'def a { string s = "é→𝄞"; } // ü\n';
    expect((await at.run("", source)).stdout).toContain('string s = "é→𝄞";');
    const invalid = Buffer.from('def a { string s = "x\xFFy"; }\n', "latin1");
    expect(JSON.parse((await at.run("--dump-json", invalid)).stdout).a.s).toBe("x\uFFFDy");
  });

  it("warns of an unused template argument, unless told not to", async (at) => {
    const source = "class C<int used, int spare> { int v = used; }\n";
    const warned = await at.run("", source);
    expect(warned.status).toBe(0);
    expect(warned.stderr.match(/warning: /g)).toHaveLength(1);
    expect(warned.stderr).toMatch(/^<stdin>:1:23: warning: .*spare/);
    for (const dashes of ["-", "--"]) {
      const quiet = await at.run(`${dashes}no-warn-on-unused-template-args`, source);
      expect(quiet).toEqual({ ...warned, stderr: "" });
    }
  });
});

forBothBuilds((it) => {
  it("skips a byte order mark, in included files too", async (at) => {
    at.write({ "a.td": "\uFEFFdef a;\n" });
    expect(await at.run("", '\uFEFFinclude "a.td"\ndef b;\n')).toEqual(printed("a", "b"));
  });

  it("counts columns in characters, without the byte order mark", async (at) => {
    const { stderr } = await at.run("", "\uFEFF/* é */\tdef a : Nope;\r\n");
    expect(stderr).toMatch(/^<stdin>:1:17: error: /);
  });
});
