// Inputs that are too large to keep as goldens. Each limit itself has one in tests/golden/errors.
import { expect } from "vitest";
import { forBothBuilds } from "./workspace.js";

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const nested = (open, core, close, depth = 1000) => open.repeat(depth) + core + close.repeat(depth);

const deepValue = `def op;
class Deep<int n> { dag Value = !foldl((op n), !range(100000), inner, i, (op inner)); }
def Top : Deep<7>;
`;

/** Each: a program, and what its output must hold. */
const deepPrograms = {
  "dags 1,000 deep": [nested("(op ", "1", ")"), nested("(op ", "1", ")")],
  "operators 1,000 deep": [nested("!add(1, ", "0", ")"), "1000"],
  "binders 1,000 deep": [
    `${lines(1000, (n) => `!foldl(0, [1], all${n}, n${n},`)} 7${")".repeat(1000)}`,
    "7",
  ],
  "lists and their types 1,000 deep": [
    `def L { ${nested("list<", "int", ">")} All = ${nested("[", "1", "]")}; }`,
    nested("[", "1", "]"),
  ],
  "class arguments 1,000 deep": [
    `class Next<int n> { int v = !add(n, 1); }\n${nested("Next<", "0", ">.v")}`,
    "1000",
  ],
  "statements 1,000 deep": [
    `class C { int x; }\n${nested("if 1 then { foreach i = [5] in let x = 1 in ", "def D#i : C;", "}", 334)}`,
    "def D5 {",
  ],
  "class recursion 1,000 deep": [
    "class Sum<int n> { int v = !if(n, !add(n, Sum<!sub(n, 1)>.v), 0); }\nSum<1000>.v",
    "500500",
  ],
  "multiclasses 1,000 deep": [
    `multiclass M0 { def a; }
${lines(1000, (n) => `multiclass M${n + 1} { defm a : M${n}; }`)}
defm X : M1000;`,
    `def X${"a".repeat(1001)} {`,
  ],
  "inheritance 100,000 deep": [
    `class C0 { int x = 7; }
${lines(100_000, (n) => `class C${n + 1} : C${n};`)}
def D : C100000;
!add(D.x, !isa<C0>(D))`,
    "8",
  ],
  "a value 100,000 deep, printed": [deepValue, nested("(op ", "7", ")", 100_001)],
  "a value 100,000 deep, substituted and spelt": [
    `${deepValue}defvar bare = !foldl((op), !range(100000), inner, i, (op inner));
!find(!repr(!foreach(leaf, bare, !subst(op, Top, leaf))), "(Top)")`,
    "500000",
  ],
};

const doublingIncludes = Object.fromEntries(
  Array.from({ length: 60 }, (_, n) => [`${n}.td`, `include "${n + 1}.td"\n`.repeat(2)]),
);
const tower = "def op;\ndefvar tower = !foldl((op), !range(60), below, n, (op below, below));\n";

/** Each: the arguments, a program, and the start of its only error. */
const runaways = {
  "two files that include each other": [
    "",
    'include "ping.td"',
    /^p[io]ng.td:1:9: .* limit of 200/,
  ],
  "includes that double": ["", '\ninclude "0.td"', /^\S+:\d+:\d+: error: .* work limit/],
  "diamonds, printed": [
    "",
    `class A0;\n${lines(60, (n) => `class L${n} : A${n}; class R${n} : A${n}; class A${n + 1} : L${n}, R${n};`)}`,
    /^<stdin>:\d+:\d+: error: .* output limit/,
  ],
  "a tower, through !repr": ["", `${tower}!repr(tower)`, /^<stdin>:3:1: .* size limit of 32 MB/],
  "a tower, as an expression": ["", `${tower}tower`, /^<stdin>:3:1: .* output limit/],
  "a tower, as JSON": [
    "--dump-json",
    `${tower}def T { dag D = tower; }`,
    /^<stdin>:3:5: .* output limit/,
  ],
  "a deep value, as JSON": ["--dump-json", deepValue, /^<stdin>:3:5: .* output limit/],
  "a dag that doubles": [
    "",
    "!foldl((op 1), !range(60), all, n, !con(all, all))",
    /^<stdin>:1:36: .* size limit of 10,000,000/,
  ],
  "statements nested too deeply": [
    "",
    "if 1 then ".repeat(5000),
    /^<stdin>:1:\d+: .* nested past the limit/,
  ],
  "types nested too deeply": [
    "",
    `def { ${"list<".repeat(5000)}`,
    /^<stdin>:1:\d+: .* nested past the limit/,
  ],
};

forBothBuilds((test) => {
  for (const [title, [program, expected]] of Object.entries(deepPrograms)) {
    test(`evaluates ${title}`, async (workspace) => {
      const { status, stdout, stderr } = await workspace.run("", program);
      expect(status, stderr).toBe(0);
      expect(stdout.includes(expected), stdout.slice(0, 200)).toBe(true);
    });
  }

  test("counts a value 100,000 deep", async (workspace) => {
    const { stdout } = await workspace.run("--stats", deepValue);
    expect(JSON.parse(stdout)).toMatchObject({ treeNodes: "100002", dagNodes: 100_002 });
  });

  test("writes a value 1,000 deep as JSON", async (workspace) => {
    const { stdout } = await workspace.run("--dump-json", deepValue.replace("100000", "1000"));
    expect(JSON.parse(stdout).Top.Value.printable).toBe(nested("(op ", "7", ")", 1001));
  });

  for (const [title, [args, program, error]] of Object.entries(runaways)) {
    test(`refuses ${title}`, async (workspace) => {
      workspace.write({ ...doublingIncludes, "60.td": "" });
      workspace.write({ "ping.td": 'include "pong.td"', "pong.td": 'include "ping.td"' });
      const { status, stdout, stderr } = await workspace.run(args, program);
      expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
      expect(stderr).toMatch(error);
      expect(stderr.match(/ error: /g)).toHaveLength(1);
    });
  }
});
