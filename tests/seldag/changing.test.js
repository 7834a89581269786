import { expect, test } from "vitest";
import { printed, useLab } from "../support/lab.js";

const run = useLab("seldag");

/** The result on one line, without the type that nearly everything has. */
function resultOf(text, switches) {
  const engine = run(text.replaceAll("; ", "\n"), switches);
  expect(engine.summary().problems).toEqual([]);
  return printed(engine)
    .replaceAll(/: ?i32/g, "")
    .trimEnd()
    .replaceAll("\n", "; ");
}

const twins = "x = add nsw a, c; y = add b, c; p = mul x, x; q = mul y, y; r = sub p, q";

test.for([
  ["replace re-enters a user", "x = add a, b; replace b with c", "x = add a, c"],
  [
    "replace merges users in turn, and folds none",
    `${twins}; replace b with a`,
    "x = add a, c; p = mul x, x; r = sub p, p",
  ],
  [
    "a merged name stands for its twin",
    `${twins}; replace b with a; s = abs q; prune`,
    "x = add a, c; p = mul x, x; s = abs p",
  ],
  [
    "replace moves only the result that is named",
    "x: i32,i32 = PAIR a; y = add x, x:1; replace x:1 with b",
    "x,i32 = PAIR a; y = add x, b",
  ],
  [
    "replace may use a node that is written later",
    "x = abs a; y = abs b; replace a with y",
    "y = abs b; x = abs y",
  ],
  ["replace moves the root", "x = abs a; replace x with 7; prune", "t1 = Constant<7>"],
  ["update changes operands", "x = add a, b; update x b, 0", "x = add b, Constant<0>"],
  ["update merges a twin", `${twins}; update y a, c`, "x = add a, c; p = mul x, x; r = sub p, p"],
  [
    "morph deletes the operands that it leaves unused",
    "x = mul a, b; y = add x, c; morph y MADD a, b, c",
    "y = MADD a, b, c",
  ],
  [
    "morph merges a twin",
    "x = shl a, 1; y = add a, a; z = sub x, y; morph x SLLI a; morph y SLLI a",
    "x = SLLI a; z = sub x, x",
  ],
  [
    "a user that takes a merging node's old key is not merged into it",
    "x = abs a; y = abs x; z = abs y; update y a",
    "x = abs a; z = abs x",
  ],
  ["prune keeps the last node", "x = abs a; y = abs b; prune", "y = abs b"],
  [
    "a pruned variable can be used again",
    "x = abs a; y = abs b; prune; z = add a, y",
    "y = abs b; z = add a, y",
  ],
  ["prune keeps the root", "x = abs a; root x; y = abs x; prune", "x = abs a"],
  [
    "clear frees the numbers",
    "t1 = abs a; t2 = abs t1; clear; (abs b); t1 = abs t2",
    "t2 = abs b; t1 = abs t2",
  ],
  [
    "a number is a name, however it is written",
    "t7 = abs a; t07 = abs t7; t99999999999 = abs t07; t4000000 = abs t99999999999",
    "t7 = abs a; t07 = abs t7; t99999999999 = abs t07; t4000000 = abs t99999999999",
  ],
  ["clear frees the names", "x = abs a; clear; x = abs b", "x = abs b"],
  [
    "find makes nothing, and folds nothing",
    "x = add a, 1; find add a, 1; find add 1, a; find (abs (abs a))",
    "x = add a, Constant<1>; // find add a, 1: found x; // find add 1, a: not found; // find (abs (abs a)): not found",
  ],
  [
    "find goes by the key that a node has now",
    "x = abs a; update x b; find abs a; find abs b",
    "x = abs b; // find abs a: not found; // find abs b: found x",
  ],
])("%s", ([, text, result]) => expect(resultOf(text)).toBe(result));

test("without merging, a change leaves twins apart", () => {
  expect(resultOf("x = abs a; y = abs b; replace b with a", ["no-merging"])).toBe(
    "x = abs a; y = abs a",
  );
});

test("twins that produce glue stay apart", () => {
  expect(resultOf("x: i32,glue = CMP a; y: i32,glue = CMP b; replace b with a")).toBe(
    "x,glue = CMP a; y,glue = CMP a",
  );
});
