// The page by keyboard and by screen reader.
import { expect, test } from "vitest";
import { violationsOn } from "./axe.js";
import { eventually, useSite } from "./harness.js";

const open = useSite();

const program = `class Inst<bits<2> opcode> {
  bits<2> rd;
  bits<4> Word = { opcode, rd };
  string Name = "old";
}
def Move : Inst<1> { let Name = "move"; }
(mul (add x, !add(1, 2)), (add x, 3))
def Broken { int v = !div(1, 0); }
`;

test.for(["light", "dark"])("axe-core finds nothing in the %s colours", async (colorScheme) => {
  const app = await open({ text: program, colorScheme, reducedMotion: "reduce", bypassCSP: true });
  await app.row("Word").first().click();
  await app.button("Step forward").click();
  await eventually(app.why).toContain("opcode = 1");
  await app.graph.locator(".node[data-mark]").waitFor();
  await expect.poll(() => violationsOn(app)).toEqual([]);

  await app.button("Stop stepping").click();
  await app.page.getByText("What is shared most").click();
  await app.button("JSON").click();
  await app.result.locator("pre").first().waitFor();
  await expect.poll(() => violationsOn(app)).toEqual([]);

  await app.button("Inside the table").click();
  await app.button("Previous lookup").waitFor();
  await app.append("!con");
  await app.page
    .getByRole("option", { name: /^!con\b/ })
    .first()
    .waitFor();
  await expect.poll(() => violationsOn(app)).toEqual([]);
  await app.page.keyboard.press("Escape");

  for (const name of ["Examples", "Files", "Options", "Embed or present"]) {
    await app.button(name).click();
    await app.page.locator("dialog[open], :popover-open").waitFor();
    await expect.poll(() => violationsOn(app), { message: name }).toEqual([]);
    await app.page.keyboard.press("Escape");
  }
});

test("Tab leads out of the editor, through every panel", async () => {
  const app = await open({ text: program });
  await app.row("Word").first().click();
  await eventually(app.why).toContain("opcode = 1");
  await app.graph.locator(".node").first().waitFor();
  await app.source.focus();
  const visited = new Set();
  for (let presses = 0; presses < 120 && !visited.has("Sharing"); presses++) {
    await app.page.keyboard.press("Tab");
    visited.add(await app.page.evaluate(() => document.activeElement.closest(".panel")?.ariaLabel));
  }
  expect([...visited]).toEqual(
    expect.arrayContaining(["Steps", "Result", "Why", "Graph", "Sharing"]),
  );
});
