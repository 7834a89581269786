import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { eventually, useSite } from "./harness.js";

const open = useSite();
const depth = 1000;
const nest = (before, core, after = "") => before.repeat(depth) + core + after.repeat(depth);
const loops = Array.from({ length: depth }, (_, level) => `foreach i${level} = [1] in {`).join("");

test.for([
  ["dags", `!size(${nest("(op ", "1", ")")})`, "1"],
  ["operators", nest("!add(1, ", "0", ")"), "1000"],
  ["lists", `!size(${nest("[", "1", "]")})`, "1"],
  ["let blocks", `class C { int N; } ${nest("let N = 5 in {", "def A : C;", "}")}`, "int N = 5"],
  ["if blocks", nest("if 1 then {", "def A;", "}"), "def A"],
  ["foreach blocks", `${loops}def A;${"}".repeat(depth)}`, "def A"],
  [
    "classes",
    `class Down<int n> { int V = !if(n, !add(Down<!sub(n, 1)>.V, 1), 0); }\nDown<${depth}>.V`,
    "1000",
  ],
])("%s go 1,000 deep in the worker", async ([, text, row]) => {
  const app = await open({ text });
  await expect.poll(app.rows).toContain(row);
  expect(await app.problems.allTextContents()).toEqual([]);
});

test("a value 100,000 deep is counted and drawn", async () => {
  const app = await open({ text: "def op; !foldl((op), !range(100000), acc, i, (op acc))" });
  await expect.poll(app.figures).toEqual(["100,001", "100,001"]);
  await eventually(app.graph).toContain("99,953 more nodes not drawn");
  await eventually(app.result).toMatch(/\(op \(op .*…/);
});

test("a tree of trillions of nodes is counted exactly", async () => {
  const app = await open({
    text: "def op;\ndef Tower { dag D = !foldl((op), !range(40), acc, i, (op acc, acc)); }",
  });
  await expect.poll(app.figures).toEqual(["2,199,023,255,551", "41"]);
  await expect.poll(app.nodes).toHaveLength(41);
});

test("a count too long for a line is given in full on request", async () => {
  const app = await open({ text: "def op; !foldl((op), !range(999), acc, i, (op acc, acc))" });
  await app.sharing.getByText("All 302 digits").click();
  await eventually(app.sharing.locator("details code")).toBe(`${2n ** 1000n - 1n}`);
});

test("30,000 records are drawn a screen at a time, and scroll, open and filter", async () => {
  const text = readFileSync(new URL("many-records.td", import.meta.url), "utf8");
  const app = await open({ text });
  await eventually(app.result).toContain("30,000 records");
  await app.row("def R0_0").hover();
  await app.page.mouse.wheel(0, 10_000_000);
  await app.row("def R299_98").click();
  await expect.poll(app.rows).toContain("int Number = 98");
  expect((await app.rows()).length).toBeLessThan(50);

  await app.result.getByRole("searchbox").fill("r42_");
  await eventually(app.result).toContain("100 of 30,000 records");
  await expect.poll(app.rows).toContain("def R42_0 : Register");
  await app.button("Fields of R42_0").click();
  await expect.poll(app.rows).not.toContain("bit Reserved = 1");
});
