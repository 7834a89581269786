// What is one node, and what folds. judge.test.js checks the same rules against libLLVM.
import { describe, expect, test } from "vitest";
import { printed, useLab } from "../support/lab.js";

const run = useLab("seldag");

function linesOf(text, switches) {
  const engine = run(text, switches);
  expect(engine.summary().problems).toEqual([]);
  return printed(engine).trimEnd().split("\n");
}

const load = (access) => `i32,ch = load<${access}> t0, p:i64, undef:i64`;
const user = (leaf) => `i64 = use ${leaf}`;

describe("identity", () => {
  const isOneNode = (first, second) =>
    linesOf(`x: ${first}\ny: ${second}\nz: ch = both x, y`).at(-1) === "z: ch = both x, x";

  test.for([
    ["i32 = add a, b", "i32 = add b, a"],
    ["i32 = add a, b", "i32 = sub a, b"],
    ["i32 = zero_extend a:i8", "i64 = zero_extend a:i8"],
    ["i32 = FOO a", "i32,ch = FOO a"],
    ["i32 = X86ISD::FOO a", "i32 = X86ISD::BAR a"],
    ["i32 = setcc a, b, setlt", "i32 = setcc a, b, setult"],
    ["v4i32 = vector_shuffle<0,5,u,7> a, b", "v4i32 = vector_shuffle<0,5,2,7> a, b"],
    ["i32 = use t0", "i32 = use t0:1"],
    ...[
      ["Constant:i64<1>", "TargetConstant:i64<1>"],
      ["Constant:i64<1>", "Constant:i32<1>"],
      ["ConstantFP:f64<0>", "ConstantFP:f64<-0>"],
      ["ConstantFP:f64<1>", "TargetConstantFP:f64<1>"],
      ["ConstantFP:f64<1.00000001>", "ConstantFP:f64<1.00000002>"],
      ["Register:i64 %0", "Register:i64 $x10"],
      ["GlobalAddress:i64<ptr @g> 0", "GlobalAddress:i64<ptr @g> + 8"],
      ["TargetGlobalAddress:i64<ptr @g> 0", "TargetGlobalAddress:i64<ptr @g> 0 [TF=3]"],
      ["FrameIndex:i64<0>", "FrameIndex:i64<-1>"],
      ["ExternalSymbol:i64'memcpy'", "ExternalSymbol:i64'memset'"],
    ].map((leaves) => leaves.map(user)),
    ...[
      "(volatile load (s32))",
      "(load (s32), addrspace 1)",
      "(load (s8)), zext from i8",
      "(invariant load (s32))",
    ].map((access) => [load("(load (s32))"), load(access)]),
  ])("%s is one node when written twice, and is not %s", ([first, second]) => {
    const pairs = [first, second].map((other) => isOneNode(first, other));
    expect(pairs).toEqual([true, false]);
  });

  test.for([
    ["i8 = add a, 255", "i8 = add -1, a"],
    ["i32 = add a, 0x10", "i32 = add [ORD=2] a, Constant:i32<16>, main.c:3:9"],
    [user("ConstantFP:f64<1.5>"), user("ConstantFP:f64<1.500000e+00>")],
    [user("GlobalAddress:i64<ptr @g>"), user("GlobalAddress:i64<ptr @g> 0")],
    ["i32 = LW<Mem:(load (s32) from %ir.p)> a", "i32 = LW<Mem:(load (s32) from %ir.q)> a"],
    [load("(load (s32) from %ir.p)"), load("(load (s32) from %ir.q, !tbaa !3)")],
  ])("%s is %s", ([first, second]) => expect(isOneNode(first, second)).toBe(true));

  test.for(["ch,glue = CopyToReg t0, Register:i32 %0, a", "ch = eh_label t0"])(
    "%s is never shared",
    (node) => expect(isOneNode(node, node)).toBe(false),
  );

  test("a hit keeps the flags that both have", () => {
    expect(linesOf("x = add nuw nsw a, b\ny = add nsw a, b")).toEqual([
      "x: i32 = add nsw a:i32, b:i32",
    ]);
  });

  test.for([
    [1, 8],
    [8, 1],
  ])("of alignments %i and %i a load keeps the better", (alignments) => {
    const [x, y] = alignments.map((bytes) => load(`(load (s32) from %ir.p, align ${bytes})`));
    expect(linesOf(`x: ${x}\ny: ${y}`).slice(1)).toEqual([
      `x: ${load("(load (s32) from %ir.p, align 8)")}`,
    ]);
  });
});

test.for([
  ["(add:i8 200, 100)", "i8 = Constant<44>"],
  ["(mul:i128 0x10000000000000000, 3)", "i128 = Constant<55340232221128654848>"],
  ["(sdiv -7, 2)", "i32 = Constant<-3>"],
  ["(sra:i8 -128, 7)", "i8 = Constant<-1>"],
  ["(sign_extend:i32 255:i8)", "i32 = Constant<-1>"],
  ["(truncate:i8 0x1234:i32)", "i8 = Constant<52>"],
  ["(setcc -1, 1, setult)", "i1 = Constant<0>"],
  ["(mul 2, a)", "i32 = mul a:i32, Constant:i32<2>"],
  ["(sub 2, a)", "i32 = sub Constant:i32<2>, a:i32"],
  ["(and (or a, 0), -1)", "i32 = a"],
  ["(select 1:i1, a, b)", "i32 = a"],
  ["(shl a, 32)", "i32 = undef"],
  ["(udiv a, 0)", "i32 = undef"],
  ["(add a, poison)", "i32 = poison"],
  ["(zero_extend:i8 a)", "i8 = zero_extend a:i1"],
  ["(truncate:i64 a)", "i64 = truncate a:i128"],
  ["(sign_extend:v4i32 a)", "v4i32 = sign_extend a:v4i32"],
  // getNode leaves these to the combiner.
  ["(sub a, a)", "i32 = sub a:i32, a:i32"],
  ["(mul a, 1)", "i32 = mul a:i32, Constant:i32<1>"],
  ["(add:v4i32 a, undef)", "v4i32 = add a:v4i32, undef:v4i32"],
])("%s comes to %s", ([dag, node]) => expect(linesOf(`x = ${dag}`)).toEqual([`x: ${node}`]));

test("a TokenFactor of a chain and the entry token is that chain", () => {
  expect(linesOf("x: ch = FENCE t0\ny: ch = TokenFactor t0, x\nz: ch = RET y").at(-1)).toBe(
    "z: ch = RET x",
  );
});

test.for([
  [[], "2 nodes, 2 folds, 1 hit"],
  [["no-folding"], "3 nodes, 2 hits"],
  [["no-merging"], "3 nodes, 2 folds"],
  [["no-folding", "no-merging"], "5 nodes"],
])("with the switches %j there are %s", ([switches, headline]) => {
  const text = "(add (mul a, (add 1, 2)), (mul a, (add 1, 2)))";
  expect(run(text, switches).summary().headline).toBe(headline);
});

test("with both switches off a dump stays as it is", () => {
  const dump = [
    "t1: i32 = add Constant:i32<0>, a:i32",
    "t2: i32 = add nsw Constant:i32<0>, a:i32",
    "t3: i32 = xor t1, t2",
  ];
  expect(linesOf(dump.join("\n"), ["no-folding", "no-merging"])).toEqual(dump);
});
