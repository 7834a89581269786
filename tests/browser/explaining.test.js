// The regions Steps and Why.
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/lib/paths.js";
import { eventually, useSite } from "./harness.js";

const open = useSite();

test("stepping marks the part, the source and the graph", async () => {
  const app = await open();
  const { steps } = app;
  await eventually(steps.locator("mark")).toBe("!add(1, 2)");
  await eventually(steps).toContain("Folded !add; the result is a new node.");
  await eventually(steps.locator(".step-result")).toContain("3");

  await app.button("Step forward").click();
  await eventually(steps.locator(".step-expression")).toBe("(mul (add x, 3), (add x, 3))");
  await eventually(app.graph.locator('.node[data-mark="new"]')).toContain("add");
  await expect.poll(app.figures).toEqual(expect.arrayContaining(["3"]));

  await app.page.keyboard.press("ArrowRight");
  await eventually(steps).toContain("Found the dag already stored");
  await eventually(app.graph.locator('.node[data-mark="hit"]')).toContain("add");
  await eventually(app.page.locator(".highlight")).toBe("(add x, 3)");

  await app.page.keyboard.press("End");
  await eventually(steps).toContain("5 / 5");
  await steps.getByRole("slider").fill("0");
  await eventually(steps.locator("mark")).toBe("!add(1, 2)");

  await steps.getByRole("slider").press("Escape");
  await eventually(app.graph.locator("header")).toContain("All results");
  expect(await app.page.locator(".highlight").count()).toBe(0);

  await app.button("Step forward").click();
  await app.paste("def d { int v = !sub(5, 1); }");
  await eventually(steps.locator("mark")).toBe("!sub(5, 1)");
});

test("a loop is stepped over, into and out of, and playing runs to the end", async () => {
  const app = await open({ text: "!add(!foldl(0, !range(50), sum, x, !add(sum, x)), 1)" });
  const { steps } = app;
  await eventually(steps).toContain("1 / 155");
  await steps.getByRole("slider").fill("2");
  await eventually(steps).toContain("150 steps inside");
  await app.button("Step over").click();
  await eventually(steps.locator("mark")).toBe("!add(1225, 1)");
  await app.page.keyboard.press("Shift+ArrowLeft");
  await eventually(steps).toContain("3 / 155");
  await app.button("Step forward").click();
  await eventually(steps).toContain("the loop's body, with x = 0");
  await app.button("Step out").click();
  await eventually(steps).toContain("154 / 155");
  await app.button("Play").click();
  await eventually(steps.locator("mark")).toBe("1226");
  await app.button("Play").waitFor();
});

const encodings = `class Inst<bits<2> opcode> {
  bit IsRare = 0;
  bits<4> Flags = 0;
  let Flags{1...0} = opcode;
  let Flags{2} = IsRare;
  string Note = "<b>old</b>";
}
multiclass Forms<int base> {
  def rr : Inst<!add(base, 1)> { let Note = "<i>new</i>"; }
}
defm ADD : Forms<2>;
`;

test("a field leads back to the defm's argument, and each line to its source", async () => {
  const app = await open({ text: encodings });
  const { steps, why } = app;
  await app.row("Flags").first().click();
  await eventually(why).toContain("base = 2");
  await eventually(why.getByRole("list", { name: "Made by" })).toContain("defm ADD : Forms<2>");
  await eventually(steps.locator("header")).toContain("ADDrr.Flags");
  expect(await why.textContent()).not.toContain("IsRare");
  await why.getByLabel("Show untouched defaults").check();
  await eventually(why).toContain("bit IsRare = 0");

  await app.button("Copy explanation").click();
  await eventually(app.notice).toContain("Copied");
  expect(await app.page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^ADDrr\.Flags = 0b0011\n(.*\n)* +main\.td:11:18: base = 2/,
  );

  await why.getByRole("listitem").filter({ hasText: "base = 2" }).getByRole("button").click();
  await app.page.keyboard.press("Delete");
  await app.page.keyboard.type("0");
  await eventually(why).toContain("ADDrr.Flags = 0b0001");

  await app.row("Note").first().click();
  await eventually(why.locator("del")).toBe('string Note = "<b>old</b>"');
  expect(await why.locator("b, i").count()).toBe(0);
});

test("one bit is explained by the let that set it", async () => {
  const app = await open({ text: encodings });
  const { why } = app;
  await app.row("Flags").first().click();
  await app.result.getByRole("option", { name: "Bit 2: 0" }).click();
  await eventually(why).toContain("ADDrr.Flags{2} = 0");
  await eventually(why).toContain("bit IsRare = 0");
  expect(await why.textContent()).not.toContain("opcode");
});

test("the steps of a long run wait to be asked for", async () => {
  const text =
    "class C<int n> { int v = !mul(n, 2); }\nforeach i = !range(30000) in def r # i : C<i>;";
  const app = await open({ text });
  await app.button("Step through r29999").click();
  await eventually(app.steps).toMatch(/1 \/ \d+/);
});

test("a trillion-node tree can be stepped through and explained", async ({ skip }) => {
  const path = inProject("../shared/cases/tablegen/trillion-node-tree.td");
  skip(!existsSync(path), "../shared is absent");
  const app = await open({ text: readFileSync(path, "utf8") });
  const { steps, why } = app;
  await expect.poll(app.figures).toEqual(expect.arrayContaining(["2,199,023,255,551", "41"]));
  await app.row("dag D").click();
  await eventually(why).toContain("!foldl");
  await app.button("Step forward").click();
  await app.page.keyboard.press("End");
  await eventually(steps).toContain("This is the result.");
  await eventually(app.graph.locator("header")).toContain("After step");
  await expect.poll(app.figures).toEqual(expect.arrayContaining(["2,199,023,255,551", "41"]));
});
