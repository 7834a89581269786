import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { evaluate, evaluateFile, fromFolders, LinkError, makeLink, readLink } from "dagfold";
import { describe, expect, onTestFinished, test } from "vitest";
import { inProject } from "../../scripts/lib/paths.js";
import { capture } from "../../scripts/lib/process.js";
import { builds } from "../support/programs.js";

const valuesOf = (run) => run.lines.map((line) => line.value);
const codesOf = (run) => run.diagnostics.map(({ code }) => code);
const command = (...args) => capture([...builds.native, ...args]);

const examples = (...names) => names.map((name) => inProject("web/examples", `${name}.td`));
const backEnd = inProject("tests/package/machine.td");
const labExamples = readdirSync(inProject("web/labs"), { recursive: true })
  .filter((name) => /\.(tac|dag|ll)$/.test(name))
  .map((name) => inProject("web/labs", name));

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "dagfold-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(folder, name, ".."), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** A value as `--dump-json` gives it, without all that it repeats. */
function asJson(value) {
  if (value === null || typeof value === "string") return value;
  if (typeof value !== "object") return Number(value);
  if (Array.isArray(value)) return value.map(asJson);
  if (value.kind === "record") return { def: value.name };
  if (value.kind === "node") return { printable: String(value) };
  if (value.kind === "bits")
    return value.bits.map((bit) => (bit?.of ? { var: `${bit.of}`, index: bit.index } : bit));
  const args = value.operands.map(({ name, value }) => [asJson(value), name ?? null]);
  return { operator: asJson(value.operator), args, printable: String(value) };
}

describe("values", () => {
  test.for([backEnd, ...examples("patterns", "records")])(
    "those of %s are the JSON's",
    async (path) => {
      const run = await evaluateFile(path);
      const json = JSON.parse((await command(path, "--dump-json")).stdout);
      expect(run.records.length).toBe(Object.keys(json).length - 2);
      for (const { name, classes, fields } of run.records) {
        const values = fields.map((field) => [field.name, asJson(field.value)]);
        expect(json[name]).toMatchObject({
          ...Object.fromEntries(values),
          "!superclasses": classes,
        });
        expect(fields.length).toBe(Object.keys(json[name]).length - 5);
      }
    },
  );

  test("integers keep 64 bits, and strings every character", async () => {
    const long = "語😀".repeat(5000);
    const run = await evaluate(
      `0x7FFFFFFFFFFFFFFF; !shl(1, 63); "\\"a\\n\\\\"; [{ b }]; "${long}"; ""; ?; [[1], []<int>]`,
    );
    const expected = [2n ** 63n - 1n, -(2n ** 63n), '"a\n\\', " b ", long, "", null, [[1n], []]];
    expect(valuesOf(run)).toEqual(expected);
  });

  test("bits are lowest first, and say where unknown ones come from", async () => {
    const run = await evaluate(`def A { bits<2> r; field bits<5> Inst = { 1, ?, r, 0 }; bit On = 1;
        bits<72> Wide = 0; let Wide{71} = 1; bits<0> None = {}; }`);
    const record = run.record("A");
    const of = expect.objectContaining({ kind: "node", type: "variable", label: "r" });
    const bits = [0, { of, index: 0 }, { of, index: 1 }, null, 1];
    expect(record.get("Inst")).toMatchObject({ bits, value: undefined });
    expect(["Wide", "None"].map((name) => record.get(name).value)).toEqual([2n ** 71n, 0n]);
    expect([record.get("On"), record.get("Off")]).toEqual([true, undefined]);
  });

  test("a dag has whole names, and its operator is the record itself", async () => {
    const name = "n".repeat(100);
    const run = await evaluate(`def op; def A { dag D = (op:$${name} $a, 1:$${name}, op); }`);
    const dag = run.record("A").get("D");
    expect(dag.operator).toBe(run.records[0]);
    expect(dag.name).toBe(name);
    expect(dag.operands.map((one) => one.name)).toEqual(["a", name, undefined]);
    expect(() => dag.operands.pop()).toThrow(TypeError);
  });

  test("a class's fields wait for its parameters", async () => {
    const [found] = (await evaluate("class C<int n> { int V = !add(n, 1); }")).classes;
    const operands = [{ value: { label: "C:n" } }, { value: 1n }];
    expect(found.get("V")).toMatchObject({ label: "!add", pending: true, operands });
  });

  test("a record has all of 300 classes", async () => {
    const chain = Array.from({ length: 299 }, (_, n) => `class C${n + 1} : C${n};`).join("");
    const run = await evaluate(`class C0; ${chain} def A : C299; def B;`);
    expect(run.record("A").classes).toHaveLength(300);
    expect(["C0", "C299", "D"].map((name) => run.instancesOf(name).join())).toEqual(["A", "A", ""]);
  });

  test("neither depth nor a huge tree is too much", async () => {
    const run = await evaluate(`def op; !foldl((op), !range(100000), acc, i, (op acc))
      !foldl((op), !range(70), acc, i, (op acc, acc))`);
    const [deep, wide] = run.lines;
    let depth = 0;
    for (let dag = deep.value; dag.operands[0]; dag = dag.operands[0].value) depth++;
    expect(depth).toBe(100_000);
    expect(wide.value.operands[0].value).toBe(wide.value.operands[1].value);
    expect(wide.figures()).toEqual({ treeNodes: 2n ** 71n - 1n, dagNodes: 71 });
  });
});

describe("it says what the command says", () => {
  const path = backEnd;
  const everyLab = [path, ...examples("first"), ...labExamples];

  test.for(everyLab)("in print, figures, graph and steps: %s", async (file) => {
    const run = await evaluateFile(file);
    expect(run.print()).toBe((await command(file)).stdout);
    expect(run.dot()).toBe((await command(file, "--dot")).stdout);
    const stats = JSON.parse((await command(file, "--stats")).stdout);
    const { counts, ...figures } = run.figures();
    expect({ ...figures, ...counts }).toEqual({ ...stats, treeNodes: BigInt(stats.treeNodes) });
    const told = (await command(file, "--steps")).stdout.match(/^ *\d+\. .*/gm);
    expect(told).toEqual(run.steps().map(({ sentence }) => expect.stringContaining(sentence)));
  });

  test("in JSON and reasons", async () => {
    const run = await evaluateFile(path);
    expect(run.print("json")).toBe((await command(path, "--dump-json")).stdout);
    const record = run.records.findLast((one) => one.field("Inst"));
    const { stdout } = await command(path, "--explain", `${record.name}.Inst{3}`);
    expect(record.field("Inst").explain(3).text).toBe(stdout);
    expect(() => record.field("Inst").explain(999)).toThrow("Inst has no bit 999");
  });

  test("in diagnostics", async () => {
    const file = inProject("tests/golden/errors/division--instantiation-chain.td");
    const { diagnostics } = await evaluateFile(file);
    expect(diagnostics.map(({ text }) => text).join("")).toBe((await command(file)).stderr);
  });
});

test("every dump is a diagnostic, and places are in the string's own offsets", async () => {
  const text = '\uFEFF// 😀\r\nforeach i = 1...150 in dump "n" # i;\r\ndef A : Nope;';
  const { ok, diagnostics } = await evaluate(text);
  expect([ok, diagnostics.length, diagnostics[149].message]).toEqual([false, 151, "n150"]);
  const { line, column, utf16Begin, utf16End } = diagnostics[150].place;
  expect([line, column, text.slice(utf16Begin, utf16End)]).toEqual([3, 9, "Nope"]);
});

test("completion offers a record's classes", async () => {
  const run = await evaluate("class Register;");
  const { typed, offers } = run.complete("class Register; def R : Re");
  expect([typed, offers[0].text]).toEqual(["Re", "Register"]);
});

describe("files", () => {
  test("includes are found as in the page, and macros are set", async () => {
    const files = {
      "lib/b.td": "defvar b = 2;",
      "include/c.td": "defvar c = 3;",
      "x/d.td": "defvar d = 4;",
    };
    const text = 'include "b.td" include "c.td" include "./d.td"\n#ifdef M\n[b, c, d]\n#endif';
    const options = { main: "lib/a.td", files, includePaths: ["x"], macros: ["M"] };
    expect(valuesOf(await evaluate(text, options))).toEqual([[2n, 3n, 4n]]);
  });

  test("the disk is read only where the caller says", async () => {
    const folder = folderWith({ "secret.td": "def Secret;", "open/a.td": "def A;" });
    const include = (path, read) => evaluate(`include "${path}"`, { read });
    const read = fromFolders(`${folder}/none`, `${folder}/open`);
    expect((await include("a.td", read)).records.join()).toBe("A");
    expect(codesOf(await include(`${folder}/secret.td`))).toEqual(["missing-include"]);
    for (const path of ["../secret.td", `${folder}/secret.td`, "."])
      expect(codesOf(await include(path, read))).toEqual(["missing-include"]);
  });

  test("a late file is waited for, once, and still comes before a later folder's", async () => {
    const late = {
      "main.td": 'include "a.td" [a, b]',
      "a.td": 'defvar a = 1; include "b.td"',
      "b.td": "defvar b = 2;",
    };
    const asked = [];
    const read = async (path) => {
      asked.push(path);
      return late[path];
    };
    const options = { read, includePaths: ["x"], files: { "x/b.td": "defvar b = 0;" } };
    expect(valuesOf(await evaluate({ main: "main.td" }, options))).toEqual([[1n, 2n]]);
    expect(asked).toEqual([...new Set(asked)]);
  });

  test("a reader's failure is the caller's", async () => {
    const fail = () => {
      throw new Error("offline");
    };
    for (const read of [fail, async () => fail()])
      await expect(evaluate('include "a.td"', { read })).rejects.toThrow("offline");
    await expect(evaluateFile("no/such.td")).rejects.toThrow("There is no file 'no/such.td'");
  });

  test("an edit reaches an included file, and a new file hides a later one", async () => {
    const folder = folderWith({ "a.td": 'include "n.td" n', "late/n.td": "defvar n = 1;" });
    const includePaths = [`${folder}/early`, `${folder}/late`];
    let run = await evaluateFile(`${folder}/a.td`, { includePaths });
    const seen = valuesOf(run);
    for (const [index, name] of ["late", "early", "late"].entries()) {
      run = await run.edit({ [`${folder}/${name}/n.td`]: `defvar n = ${index + 2};` });
      seen.push(...valuesOf(run));
    }
    expect(seen).toEqual([1n, 2n, 3n, 3n]);
  });
});

test.for([
  [[undefined], "Expected a text"],
  [["", { macros: ["N=1"] }], "'N=1' is not a macro name"],
  [["", { workLimit: -1 }], "workLimit is a whole number"],
  [["", { files: { "a.td": 1 } }], "The text of 'a.td' is not a string"],
  [["", { lab: "tablegen" }], "There is no lab 'tablegen'"],
  [["", { switches: ["no-sharing"] }], "The records lab has no switch 'no-sharing'"],
  [["", { lab: "block", macros: ["M"] }], "The block lab has no macros"],
])("a wrong argument is named: %j", async ([args, message]) => {
  await expect(evaluate(...args)).rejects.toThrow(message);
});

describe("the life of a run", () => {
  const slow = "!foldl(0, !range(99999), a, i, !add(a, i));".repeat(500);

  test("a work limit or a signal ends it", async () => {
    expect(codesOf(await evaluate(slow, { workLimit: 1000 }))).toEqual(["limit-work"]);
    const controller = new AbortController();
    setTimeout(() => controller.abort(new Error("enough")));
    await expect(evaluate(slow, { signal: controller.signal })).rejects.toThrow("enough");
  });

  test("after an edit or its end, what was read stays and the rest is refused", async () => {
    const first = await evaluate("def A { list<int> L = [1]; }");
    const [record, list] = [first.record("A"), first.record("A").get("L")];
    const second = await first.edit("def A { list<int> L = [2]; }");
    first.dispose();
    expect([list, second.record("A").get("L")]).toEqual([[1n], [2n]]);
    expect(() => record.get("L")).toThrow("edited or disposed of");
    second.dispose();
    expect(() => second.print()).toThrow("edited or disposed of");
  });

  test("a writer's failure is the caller's, and leaves the run whole", async () => {
    const run = await evaluate("def A;");
    expect(() => run.write(() => JSON.parse(""))).toThrow(SyntaxError);
    expect(run.print()).toContain("def A");
  });

  test("its memory is used again or collected", async () => {
    const script = inProject("tests/package/memory.js");
    const { stdout, stderr } = await capture([process.execPath, "--expose-gc", script]);
    expect(stderr).toBe("");
    const { disposed, dropped } = JSON.parse(stdout);
    expect(disposed).toEqual({ instances: 1, grownBytes: 0 });
    expect(dropped.instances).toBeGreaterThan(2);
    expect(dropped.live).toBeLessThanOrEqual(1);
  });
});

describe("links", () => {
  test.for(["links-v1.json", "links-v2.json"])(
    "those of %s are read and made again",
    async (name) => {
      const links = JSON.parse(readFileSync(inProject("tests/web", name), "utf8"));
      expect(links.length).toBeGreaterThan(0);
      for (const { fragment, text, payload } of links) {
        const link = await readLink(`https://example.org/#${fragment}`);
        for (const file of payload?.files ?? [{ name: "main.td", text }])
          expect(link.files[file.name]).toBe(file.text);
        expect(await readLink(await makeLink(link))).toEqual(link);
      }
    },
  );

  test("what cannot be a link is refused", async () => {
    await expect(readLink((await makeLink("1")).slice(0, -3))).rejects.toThrow(LinkError);
    await expect(makeLink("1", { main: "/a.td" })).rejects.toThrow("relative paths");
  });

  test("a link cannot set the work limit or the reader", async () => {
    const program = { main: "a.td", files: { "a.td": 'include "b.td"' }, workLimit: 0, read: 1 };
    const link = await readLink(await makeLink(program));
    expect(codesOf(await evaluate(link))).toEqual(["missing-include"]);
  });
});
