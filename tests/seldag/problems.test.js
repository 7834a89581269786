import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/lib/paths.js";
import { useLab } from "../support/lab.js";
import { dagfold } from "./support.js";

const run = useLab("seldag");
const dump = "SelectionDAG has 1 nodes:\n  t1: i32 = abs a\n";
const chain = "x = abs a\ny = abs x\n";

/** A text, the place and code of its one problem, and part of the message. */
const problems = [
  ["(add a b)", "1:8 syntax", "expected ',' or ')', not 'b'"],
  ["x = add a,", "1:11 syntax", "expected an operand"],
  ["replace a by b", "1:11 syntax", "expected 'with'"],
  ["(add a, b\nx = abs a", "1:1 unclosed", "'('"],
  ["x = load<(load (s32) t0", "1:9 unclosed", "'<'"],
  ["x = ExternalSymbol'f", "1:19 unclosed", "quote"],
  ["repalce a with b", "1:1 unknown-command", "did you mean 'replace'?"],
  ["add a, b", "1:1 unknown-command", "'(add …)'"],
  ["x = abs a\nx = abs b", "2:1 duplicate-name", "line 1"],
  ["x = abs t7", "1:9 unknown-name", "'t7'"],
  ["replace (abs a) with b", "1:9 unknown-name", "no such node"],
  ["root x\nx = abs a", "1:6 used-early", "before its line"],
  ["x = abs a\ny = abs b\nprune\nroot x", "4:6 deleted-node", "'x'"],
  ["x = abs a\nroot x:1", "2:6 no-result", "no result 1"],
  ["(add a)", "1:1 operand-count", "takes 2 operands"],
  [`${chain}update y a, a`, "3:1 operand-count", "only 'morph'"],
  ["(zero_extend a)", "1:1 needs-type", "zero_extend:i16"],
  ["(add a, 1.5)", "1:9 bad-constant", "1.5:f64"],
  ["update t0", "1:8 entry-token", "cannot be changed"],
  ["x: ch = FENCE t0\nmorph x EntryToken", "2:9 entry-token", "second"],
  ["(add:i2000 a, 1)", "1:15 limit-size", "1,024 bits"],
  ["root t0:256", "1:9 limit-size", "256 results"],
  [`x: ${"i8,".repeat(256)}i8 = MANY`, "1:772 limit-size", "256 results"],

  ["t1 = abs t2\nt2 = abs t1", "2:10 cycle", "'t1' depends on itself"],
  [`${chain}replace a with y`, "3:16 cycle", "'y' depends on"],
  [`${chain}replace x with y`, "3:16 cycle", "'y' depends on 'x'"],
  [`${chain}update x y`, "3:10 cycle", "'x' would depend on itself"],
  [`${chain}morph x NEG x`, "3:13 cycle", "'x' would depend on itself"],

  ["(add:i32 a:i64, b)", "1:10 type-mismatch", "needs i32"],
  ["(truncate:i64 a:i8)", "1:15 type-mismatch", "cannot make i64"],
  ["(setcc a, b, c)", "1:14 type-mismatch", "condition code"],
  ["x: i8 = add:i16 a, b", "1:9 type-mismatch", "its line says i8"],
  [`${chain}replace x with b:i64`, "3:16 type-mismatch", "cannot replace 'x'"],
  [`${chain}update y b:i64`, "3:10 type-mismatch", "has type i32"],
  [`${chain}morph x NEG:i64 a`, "3:9 type-mismatch", "'y' needs result 0"],
  ["(setcc a, b, setlt)\nreplace setlt with t0", "2:20 type-mismatch", "no value"],
];

const warnings = [
  ["(add:i8 a, 300)", "1:12 constant-wraps", "wraps to 44"],
  ["x: int = FOO a", "1:4 unknown-type", "'int'"],
  [dump + dump, "1:1 earlier-dumps", "first of 2"],
  [`${dump}Combining: t1\nMore of the log`, "3:1 skipped-lines", "skipped"],
  ["Cannot select: t2: ch = FENCE t1\nIn function: f\nStack dump:", "1:31 missing-node", "'t1'"],
];

test.for([
  ...problems.map((row) => [...row, "error"]),
  ...warnings.map((row) => [...row, "warning"]),
])("%j is reported at %s", ([text, where, words, severity]) => {
  const found = run(text).summary().problems;
  expect(found.map(({ place, code }) => `${place.line}:${place.column} ${code}`)).toEqual([where]);
  expect(found[0]).toMatchObject({ severity, message: expect.stringContaining(words) });
});

test("every code of the lab is shown above", () => {
  const reported = /(?:abandon\(|Unreadable\{|Misfit\{|Severity::\w+,)\s*"([a-z-]+)"/g;
  const folder = inProject("core/seldag");
  const codes = readdirSync(folder)
    .flatMap((name) => [...readFileSync(`${folder}/${name}`, "utf8").matchAll(reported)])
    .map(([, code]) => code);
  const shown = [...problems, ...warnings].map(([, where]) => where.split(" ")[1]);
  expect(new Set(shown)).toEqual(new Set(codes));
});

test("a broken line is reported once, and its users say nothing", () => {
  const found = run("x = add a b\ny = abs x\nreplace y with a\n(sub a)").summary().problems;
  expect(found.map(({ place }) => place.line)).toEqual([1, 4]);
});

test("a wrong guess at the type of a node that a message leaves out is no error", () => {
  const text =
    "Cannot select: t9: i64 = add t8, t7\n  t8: i64 = shl t6, t5:1\n  t6: i64 = zero_extend t4\n  t7: i64 = mul t4, t5:1";
  expect(
    run(text)
      .summary()
      .problems.map(({ code }) => code),
  ).toEqual(["missing-node", "missing-node"]);
});

test("a flood of errors ends at the limit", () => {
  expect(run("x =\n".repeat(100)).summary().problems.at(-1).code).toBe("limit-errors");
});

test("the command fails with the place, and prints no graph", async () => {
  expect(await dagfold(`${chain}update x y`)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("<stdin>:3:10: error: this would make a cycle"),
  });
});
