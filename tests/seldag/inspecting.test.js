// What the panels and the editor are told about a dag.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/lib/paths.js";
import { useLab } from "../support/lab.js";

const run = useLab("seldag");
const whole = { item: "", field: "" };
const view = { asTree: false, mostNodes: 50, mostChildren: 10, first: 0, collapsed: [] };
const query = { view, focus: { item: "", field: "", steps: "" }, chosen: 0 };
const cascade = readFileSync(inProject("tests/seldag/cases/merge-cascade.dag"), "utf8");

function stepsOf(engine) {
  const at = (index) => engine.step(whole, index, 1e9);
  return Array.from({ length: at(0).count }, (_, index) => at(index));
}

test("in a cascade each user leaves, changes, and then merges or enters again", () => {
  const steps = stepsOf(run(cascade));
  const kinds = steps.map(({ kind }) => kind).join(" ");
  expect(kinds.slice(kinds.indexOf("substitute"))).toBe(
    "substitute leave change merge leave change change merge leave change enter delete delete done",
  );
  const entering = steps.find(({ kind }) => kind === "enter");
  const [map, moves] = entering.tables.map(({ rows }) => rows.map(({ cells }) => cells.join("|")));
  expect(map.slice(-2)).toEqual(["t7|i64 = mul t5, t5", "t9|i64 = xor t7, t7"]);
  expect(moves).toEqual(["t4|t2", "t6|t5", "t8|t7"]);
});

test.for([
  ["(add a, b)\n(add b, a)", "`t1` has the same operands in the other order"],
  ["(add nsw a, b)\n(add a, b)", "`t1` loses `nsw`"],
  ["(mul 2, a)", "a constant moves to the right"],
  ["(or a, 0)", "0 changes nothing"],
  ["(CMP:i32,glue a)", "it produces glue"],
  ["(abs a)\n(abs b)\nprune", "Nothing uses `t1`, so it is deleted"],
])("a step of %j says that %s", ([text, words]) => {
  const sentences = stepsOf(run(text)).map(({ sentence }) => sentence);
  expect(sentences.join("\n")).toContain(words);
});

test("the graph tells chains, glue and later results from plain operands", () => {
  const engine = run("x: i32,i8,ch,glue = FOUR a\ny: ch = USE x, x:1, x:2, x:3");
  const { nodes } = engine.picture(whole, query).graph;
  expect(nodes.map(({ label, kind }) => `${label} ${kind}`)).toEqual([
    "y: USE target",
    "x: FOUR target",
    "a variable",
  ]);
  expect(nodes[0].edges.map(({ label }) => label)).toEqual(["", ":1", "ch", "glue"]);
});

test("a pasted message has short captions, and keeps the chain that it leaves out", () => {
  const engine = run("Cannot select: 0x55f9908edd60: ch = FENCE 0x55f9908b3f20, seteq:ch");
  const [fence] = engine.picture(whole, query).graph.nodes;
  expect([fence.label, ...fence.edges.map(({ label }) => label)]).toEqual([
    "…dd60: FENCE",
    "ch",
    "",
  ]);
});

test.for([
  ["TargetGlobalAddress:i64<ptr @printf> 0", "@printf"],
  ["GlobalAddress:i64<[4 x i8]* @g> + 3", "@g + 3"],
  ["ExternalSymbol:i64'memcpy'", "'memcpy'"],
  ["FrameIndex:i64<2>", "FrameIndex<2>"],
])("%s is drawn as %s", ([leaf, caption]) => {
  expect(run(`(USE ${leaf})`).picture(whole, query).graph.nodes[1].label).toBe(caption);
});

test("a node that is out of the map takes room too", () => {
  const bytesOf = (switches) =>
    run("(abs (abs a))", switches).picture(whole, query).sharing.dagBytes;
  expect(bytesOf(["no-merging"])).toBe(bytesOf([]));
  expect(Number(bytesOf([]))).toBeGreaterThan(0);
});

test("the editor is told what a name has become, and what may be typed", () => {
  const engine = run(cascade);
  const name = engine.descriptionAt("main", cascade.indexOf("t6, t6"));
  expect(name.values).toEqual(["t5: i64 = add t2, Constant:i64<1>"]);
  expect(name.definitions[0].place.line).toBe(7);
  expect(engine.descriptionAt("main", cascade.lastIndexOf("mul")).title).toBe("mul A, B");
  expect(engine.usesAt("main", cascade.indexOf("t6, t6")).count).toBe(3);
  const offers = (typed) =>
    engine.completionAfter("main", cascade + typed).offers.map(({ text }) => text);
  expect([offers("rep"), offers("(zero"), offers("root t9")]).toEqual([
    ["replace"],
    ["zero_extend"],
    ["t9"],
  ]);
  expect(run("(zext:i64 a)").hintsIn("main")).toMatchObject([{ replacement: "zero_extend" }]);
});

test.for([
  ["(select c, ", "select CONDITION, [A], B"],
  ["(select (setcc a, b, ", "setcc A, B, [CONDITION]"],
  ["(select (setcc a, b, seteq), x, ", "select CONDITION, A, [B]"],
  ["t5: i32,ch = load<(load (s32), align 1)> t0, ", "> CHAIN, [POINTER], OFFSET"],
  ["(add a, b) ", undefined],
  ["(add", undefined],
  ["// (add ", undefined],
])("after %j the editor shows %s", ([before, form]) => {
  const usage = run("").usageAfter("main", before);
  const shown = usage && `${usage.before}[${usage.parameter}]${usage.after}`;
  expect(shown?.slice(-form?.length)).toBe(form);
});
