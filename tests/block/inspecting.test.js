// What the panels and the editor are told about a block.
import { expect, test } from "vitest";
import { useLab } from "../support/lab.js";

const run = useLab("block");
const whole = { item: "", field: "" };
const view = { asTree: false, mostNodes: 50, mostChildren: 10, first: 0, collapsed: [] };
const query = { view, focus: { item: "", field: "", steps: "" }, chosen: 0 };

function stepsOf(engine, selection = whole) {
  const at = (index) => engine.step(selection, index, 1e9);
  return Array.from({ length: at(0).count }, (_, index) => at(index));
}

const labelsIn = ({ graph: { anchors, nodes } }) =>
  anchors.map(({ label, edges }) => `${label}: ${nodes[edges[0].to].label}`);
const rowsOf = (step) => step.tables[0].rows.map(({ cells, mark }) => [...cells, mark].join("|"));

test("a step shows the table and the labels as they then stand", () => {
  const engine = run("a = a + b; a = a * 2");
  const steps = stepsOf(engine);
  const moves = steps.filter(({ sentence }) => sentence.startsWith("The label"));
  expect(moves.map(({ sentence }) => sentence)).toEqual([
    "The label `a` moves from `%1` to `%3`.",
    "The label `a` moves from `%3` to `%5`.",
  ]);
  expect(rowsOf(moves[0])).toEqual(["%1|a₀||", "%2|b|b|", "%3|%1 + %2|a|rewritten"]);
  const pictures = moves.map(({ index }) => engine.stepPicture(whole, index, query));
  expect(pictures.map(labelsIn)).toEqual([["a: +"], ["a: *"]]);
  expect(steps.at(-1).sentence).toBe("Done: 2 operations before, 2 after.");
});

test("a store strikes the loads that it kills out of the table", () => {
  const engine = run("x = m[i] + m[j + 1]; m[j] = 0");
  const store = stepsOf(engine).find(({ sentence }) => sentence.includes("kills"));
  expect(store.sentence).toContain("may change `m[i]`, so");
  expect(rowsOf(store).filter((row) => row.endsWith("removed"))).toEqual(["%3|m[%1]||removed"]);
  const { nodes } = engine.stepPicture(whole, store.index, query).graph;
  expect(nodes.flatMap(({ mark }) => mark || []).sort()).toEqual(["left", "new"]);
});

test("dead code leaves the graph step by step", () => {
  const engine = run("x = a + 1; y = x * 2 - b; live x");
  const sizes = stepsOf(engine)
    .filter(({ kind }) => kind === "delete" || kind === "done")
    .map(({ index }) => engine.stepPicture(whole, index, query).sharing.dagNodes);
  expect(sizes).toEqual([7, 5, 3]);
});

test("a line has its own steps, reasons and graph", () => {
  const engine = run("x = a * b; y = c + d; z = b * a");
  const line = { item: "line x", field: "" };
  expect(stepsOf(engine, line).some(({ part }) => part.includes("c"))).toBe(false);
  expect(engine.explanation(line, -1).text).toContain("with its operands swapped");
  const { graph } = engine.picture(line, query);
  expect(graph.nodes.map(({ label }) => label)).toEqual(["*", "a", "b"]);
  expect(engine.producers(graph.nodes[0].id, 9).places.map((p) => p.column)).toEqual([
    1, 5, 23, 27,
  ]);
});

test("the editor is told what a name holds, where it was assigned, and what may be typed", () => {
  const text = "sum = a + b\nsum = sum * 2\nlive sum";
  const engine = run(text);
  const inner = engine.descriptionAt("main", text.indexOf("sum *"));
  expect([inner.values, inner.definitions[0].place.line]).toEqual([["a + b"], 1]);
  expect(engine.descriptionAt("main", text.length).values).toEqual(["(a + b) * 2"]);
  expect(engine.descriptionAt("main", text.indexOf("*")).title).toBe("a * b");
  expect(engine.usesAt("main", 0).count).toBe(4);
  const offers = (typed) =>
    engine.completionAfter("main", `${text}\n${typed}`).offers.map((o) => o.text);
  expect([offers("x = S"), offers("li"), offers("// s")]).toEqual([["sum"], ["live"], []]);
  expect(run("x = a × b").hintsIn("main")).toMatchObject([{ replacement: "*" }]);
});
