import { expect, test } from "vitest";
import { useSite } from "./harness.js";

const open = useSite();
const widthOf = async (locator) => (await locator.boundingBox()).width;

test("panels resize by pointer and by keyboard", async () => {
  const app = await open();
  const divider = app.page.getByRole("separator", { name: "Resize the columns" });
  await divider.hover();
  await app.page.mouse.down();
  await app.page.mouse.move(300, 300);
  await app.page.mouse.up();
  await expect.poll(() => widthOf(app.steps)).toBeLessThan(300);
  await divider.press("ArrowRight");
  await expect.poll(() => widthOf(app.steps)).toBeGreaterThan(300);
});

test("colours follow the system until the user chooses, and the choice is kept", async () => {
  const app = await open({ colorScheme: "dark" });
  const background = () => app.result.evaluate((panel) => getComputedStyle(panel).backgroundColor);
  expect(await background()).toBe("rgb(23, 24, 33)");
  await app.button("Switch to light colours").click();
  await app.page.reload();
  expect(await background()).toBe("rgb(255, 255, 255)");
});

test("a phone shows every panel at full width, with no sideways scrolling", async () => {
  const app = await open({ viewport: { width: 375, height: 667 } });
  await app.choose("Examples", /^Instruction patterns/);
  await expect.poll(app.nodes).not.toEqual([]);
  for (const panel of [app.result, app.why, app.graph, app.steps, app.sharing]) {
    expect(await widthOf(panel)).toBeGreaterThan(350);
  }
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test("a phone shows the source, the graph and the step buttons together", async () => {
  const app = await open({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });
  await app.choose("Examples", /^Instruction patterns/);
  await app.button("Step forward").tap();
  await app.graph.locator(".node[data-mark]").waitFor();
  expect(await app.page.evaluate(() => scrollY)).toBe(0);
  for (const part of [app.page.locator(".editor"), app.graph, app.button("Step forward")]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThanOrEqual(667);
  }
  const typing = ["autocorrect", "autocapitalize", "spellcheck"];
  expect(await Promise.all(typing.map((name) => app.source.getAttribute(name)))).toEqual([
    "off",
    "off",
    "false",
  ]);
});
