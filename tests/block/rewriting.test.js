import { expect, test } from "vitest";
import { printed, useLab } from "../support/lab.js";

const run = useLab("block");
const rewritten = (text, switches) => printed(run(text, switches)).trim().replaceAll("\n", "; ");

test.for([
  ["(a + b) * (a + b)", "t1 = a + b; t2 = t1 * t1; t2"],
  ["a = b + c; b = a - d; c = b + c; d = a - d", "a = b + c; b = a - d; c = b + c; d = b"],
  ["x = a + b; a = 1; y = a + b", "x = a + b; y = 1 + b; a = 1"],
  ["x := b + a; x += 1; x <<= 2", "t1 = b + a; t2 = t1 + 1; x = t2 << 2"],
  ["x = a < b; y = b > a; z = a > b", "x = a < b; z = a > b; y = x"],
  ["x = 1 + 2 * 3 - 8 / 2 % 3 << 1 | 1", "x = 13"],
  ["x = 9223372036854775807 + 1", "x = -9223372036854775808"],
  [
    "x = -9223372036854775808 / -1; y = -7 / 2; z = -7 % 2",
    "x = -9223372036854775808; y = -3; z = -1",
  ],
  ["x = 0xffffffffffffffff; y = 0b101; z = 1 << 65; w = -8 >> 1", "x = -1; y = 5; z = 2; w = -4"],
  ["x = --a; y = ~~a; z = (a - a) * b", "x = a; y = a; z = 0"],
  ["x = x", ""],
  ["a = a + 1; b = b + 1", "a = a + 1; b = b + 1"],
  ["old = a; a = a + 1; y = old * 2; live a, y", "t1 = a + 1; y = a * 2; a = t1; live a, y"],
  ["t = a; a = b; b = c; c = t; live a, b, c", "t1 = a; a = b; b = c; c = t1; live a, b, c"],
  ["x = (t1 + 1) * t2", "t3 = t1 + 1; x = t3 * t2"],
  ["x = a + b; m[0] = 1; live", "m[0] = 1; live"],
  ["α = β₁ + 数\u00a0// é", "α = β₁ + 数"],
  ["\ufeffx = a + b # sum\r\n\r\ny = a + b", "x = a + b; y = x"],
  ["x = a + b\ry = a + b", "x = a + b; y = x"],
])("%j becomes %j", ([text, wanted]) => {
  expect(rewritten(text)).toBe(wanted);
});

test.for([
  ["m[j] = v", true],
  ["m[0] = v", true],
  ["m[j + 1] = v", true],
  ["m[1 - i] = v", true],
  ["m[i + 1] = v; m[j] = v; m[i + 2] = v", true],
  ["m[i + 1] = v", false],
  ["m[i - 1] = v; m[2 + i] = v", false],
  ["n[i] = v", false],
])("after %j, m[i] is loaded again: %s", ([stores, isKilled]) => {
  expect(rewritten(`x = m[i]; ${stores}; y = m[i]`)).toMatch(isKilled ? /y = m\[i]$/ : /y = x$/);
});

test("a load of what was just stored takes that value", () => {
  expect(rewritten("m[0] = a; m[1] = b; x = m[0]")).toBe("m[0] = a; m[1] = b; x = a");
});

test.for([
  ["sharing", "x = a * b; y = a * b", "x = a * b; y = x", "x = a * b; y = a * b"],
  ["folding", "x = -(2 * 3)", "x = -6", "t1 = 2 * 3; x = -t1"],
  ["commutativity", "x = b * a; y = a * b", "x = b * a; y = x", "x = b * a; y = a * b"],
  ["identities", "x = a * 1", "x = a", "x = a * 1"],
  ["dead-code", "x = a * b; y = 1; live y", "y = 1; live y", "x = a * b; y = 1; live y"],
])("the switch %s", ([name, text, on, off]) => {
  expect([rewritten(text), rewritten(text, [`no-${name}`])]).toEqual([on, off]);
  expect(rewritten(text, [`no-${name}`, name])).toBe(on);
});

test.for([
  ["x = a +", "1:8 expected", "a name, a number or '(', but found the end of the line"],
  ["x = (a + b\ny = 1", "1:11 expected", "the bracket opens here"],
  ["x = m[i)", "1:8 expected", "expected ']'"],
  ["x = a)", "1:6 expected", "closes nothing"],
  ["x = a b", "1:7 expected", "an operator or the end of the statement"],
  ["x = y = 1", "1:7 expected", "assigns once"],
  ["x = f(a)", "1:6 expected", "no calls"],
  ["x = m[i][j]", "1:9 expected", "one index"],
  ["int x = 1", "1:5 expected", "not declared"],
  ["if a < b goto L", "1:4 expected", "no branches"],
  ["return x", "1:8 expected", "write live x"],
  ["live x y", "1:8 expected", "','"],
  ["a + b = c", "1:1 bad-target", "can be assigned to"],
  ["x = 2a", "1:5 bad-number", "needs its '*'"],
  ["x = 18446744073709551616", "1:5 number-range", "64 bits"],
  ["x = 1.5", "1:6 stray-character", "whole number"],
  ["x = a && b", "1:7 stray-character", "use '&' or '|'"],
  ["x = a − b // c; d", "1:7 stray-character", "type '-'"],
  ["L: x = 1", "1:2 stray-character", "no branches or labels"],
  ["x = m[i]\ny = m", "2:5 array-and-variable", "needs an index"],
  ["x = 1\nx[0] = 1", "2:1 array-and-variable", "takes no index"],
  ["x = a / (b - b)", "1:5 division", "divides by zero"],
  ["total = 1; live totl", "1:17 unknown-name", "did you mean 'total'"],
])("%j has one problem, at %s", ([text, where, words]) => {
  const problems = run(text).summary().problems;
  expect(problems.map(({ place, code }) => `${place.line}:${place.column} ${code}`)).toEqual([
    where,
  ]);
  expect([problems[0].message, ...problems[0].notes.map((note) => note.text)].join()).toContain(
    words,
  );
});

test("each broken statement is reported, up to the limit, and nothing is rewritten", () => {
  const { problems, lineCount } = run("x = 1; y = ; z = $; w = 2").summary();
  expect([problems.length, lineCount]).toEqual([2, 0]);
  expect(run("x =\n".repeat(100)).summary().problems.at(-1).code).toBe("limit-errors");
});

test("the work limit ends a run at the statement that passed it", () => {
  const engine = run("x = a + b\n".repeat(100));
  engine.edit([], 50);
  while (!engine.advance(10).done);
  const { problems, lineCount } = engine.summary();
  engine.edit([], 1e9);
  expect([problems[0].code, problems[0].place.line, lineCount]).toEqual(["limit-work", 5, 0]);
});
