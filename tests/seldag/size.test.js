import { expect, test } from "vitest";
import { useLab } from "../support/lab.js";
import { dagfold } from "./support.js";

const run = useLab("seldag");
const size = 100_000;
const lines = (make) => Array.from({ length: size }, (_, index) => make(index));
const chain = (name) => lines((i) => `${name}${i + 1} = add ${name}${i}, c\n`).join("");
const view = { asTree: false, mostNodes: 50, mostChildren: 10, first: 0, collapsed: [] };
const query = { view, focus: { item: "", field: "", steps: "" }, chosen: 0 };

test.for([
  ["nested dags", `${"(abs ".repeat(size)}a${")".repeat(size)}`, size, 0],
  ["nodes before their operands", lines((i) => `x${i}: i32 = abs x${i + 1}\n`).join(""), size, 0],
  ["merges in one cascade", `${chain("x")}${chain("y")}replace y0 with x0`, size, size],
  [
    "users of one value",
    `${lines((i) => `(add a, ${i + 1})\n`).join("")}replace a with b`,
    size,
    0,
  ],
  ["operands", `x: i32 = WIDE ${lines((i) => `v${i}`).join(", ")}\nreplace v5 with v6`, 1, 0],
  ["pruned nodes", `${chain("x")}root x1\nprune`, 1, 0],
  ["nodes that a morph frees", `${chain("x")}morph x${size} NEG c`, 1, 0],
  ["nodes that a change reorders", `y = abs a\n${chain("x")}replace a with x${size}`, size + 1, 0],
  ["updates", `${chain("x")}${lines((i) => `update x${i + 1} x${i}, d\n`).join("")}`, size, 0],
])("100,000 %s work, natively and in the page's module", async ([, text, nodes, merges]) => {
  const stats = JSON.parse((await dagfold(text, "--stats")).stdout);
  expect(stats).toMatchObject({ nodes, merges });
  // Work that grew with the square of the size would be far past this.
  expect(stats.work).toBeLessThan(100 * size);
  const engine = run(text);
  expect(engine.summary()).toMatchObject({ problems: [], lineCount: nodes });
  expect(engine.picture({ item: "", field: "" }, query).sharing.dagNodes).toBe(stats.dagNodes);
});

test("a cycle through 100,000 nodes is found", () => {
  const { problems } = run(`${chain("x")}replace x0 with x${size}`).summary();
  expect(problems.map(({ code, place }) => [code, place.line])).toEqual([["cycle", size + 1]]);
});

test("a step can be shown from the bottom of a cascade 100,000 deep", () => {
  const engine = run(`${chain("x")}${chain("y")}replace y0 with x0`);
  // Each node is made in one step; then each of one chain leaves, changes and meets its twin.
  const step = engine.step({ item: "", field: "" }, 5 * size, 1e9);
  expect(step.sentence).toContain(`so \`y${size}\` merges into it`);
});
