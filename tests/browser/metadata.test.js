// The Metadata lab in the page.
import { expect, test } from "vitest";
import { shapes } from "../metadata/large.js";
import { eventually, useSite } from "./harness.js";

const open = useSite();

test("a numbering is stepped through, and a chain 100,000 deep merges in the worker", async () => {
  const app = await open();
  const { steps } = app;
  const table = (name) => steps.getByRole("table", { name }).locator("tbody td:first-child");
  await app.button("Metadata").click();
  await eventually(app.result).toContain("6 bitcode ids (#N, not the !N of the text)");
  expect(await app.rows()).toContain('#3 = distinct !{!"inner", #5, #5, #3}');

  await eventually(steps).toContain("1 / 32");
  await app.button("Step over").click();
  await eventually(steps).toContain("Now the bitcode writer walks the graph");
  for (const number of [11, 12, 13]) {
    await app.button("Step forward").click();
    await eventually(steps).toContain(`${number} / 32`);
  }
  await eventually(steps).toContain("!1 is delayed");
  await eventually(table("Worklist")).toBe("!0");
  await eventually(table("Delayed")).toBe("!1");
  await eventually(app.graph.locator('.node[data-mark="left"]')).toContain("!1");

  await steps.getByRole("slider").fill("15");
  await eventually(steps).toContain("moves from the delayed list to the worklist");
  await eventually(table("Worklist")).toBe("!1");
  await eventually(table("Walk order")).toBe("0\n1");

  await steps.getByRole("slider").fill("26");
  await eventually(steps).toContain("gets id #3");
  await eventually(table("Bitcode ids")).toBe("#0\n#1\n#2\n#3");
  await eventually(app.graph.locator('.node[data-mark="new"]')).toContain("#3 !1");

  await steps.getByRole("slider").fill("30");
  await eventually(steps).toContain("refers forward to #5");
  await steps.getByRole("slider").press("Escape");

  await app.row('#1 = !"inner"').click();
  await eventually(app.why).toContain("It comes after 1 string, so its id is #1");
  await app.row('#1 = !"inner"').click();

  await app.paste('!n = !{!0}\n!0 = !DIBasicType(size: 8, name: "char")');
  await eventually(app.graph).toMatch(/(?<![\d:])2:name\s*3:size/);

  await app.paste(shapes["two chains that merge from their ends"](100_000).text);
  await eventually(app.result).toContain("100,001 bitcode ids");
  await expect.poll(app.figures).toContain("100,001");
});
