import { expect, onTestFinished, test } from "vitest";
import { playgroundOn } from "./actions.js";
import { eventually } from "./harness.js";
import { needPack } from "./packs.js";
import { launchSite } from "./site.js";
import { withFiles } from "./workspace.js";

test("an instruction is added and read, shared at a step, and worked on offline", async ({
  skip,
}) => {
  needPack(skip, "llvm");
  const site = await launchSite();
  onTestFinished(() => site.close());
  const visit = async (fragment) => {
    const page = await site.browser.newPage();
    await page.goto(site.url + fragment);
    return withFiles(playgroundOn(page));
  };
  const encodingIn = (app) =>
    app.result.getByRole("listbox", { name: "Bits of SUB.Inst" }).getByRole("group");

  const author = await visit("");
  await author.choose("Examples", /^An LLVM/);
  await eventually(author.result).toContain("7 records");
  await author.append('def SUB : Arithmetic<0b0110, "sub">;\n');
  await author.append("def : Pat<(sub GPR:$a, GPR:$b), (SUB GPR:$a, GPR:$b)>;\n");
  await eventually(author.result).toContain("9 records");
  await author.result.getByRole("searchbox").fill("name:SUB Inst=");
  await author.row("bits<8> Inst").click();
  await eventually(encodingIn(author)).toMatch(/^0110opcode\n.*rd\n.*rs$/);
  await eventually(author.why).toContain("opcode = 0b0110");
  await author.button("Step forward").click();
  await eventually(author.steps).toContain("Stored the bits as a new node.");
  const step = await author.steps.locator(".step").textContent();

  const reader = await visit(await author.share());
  await eventually(reader.steps.locator(".step")).toBe(step);
  await expect
    .poll(() => reader.page.evaluate(() => !!navigator.serviceWorker.controller))
    .toBe(true);

  await site.stopServing();
  await reader.page.reload();
  await eventually(reader.steps.locator(".step")).toBe(step);
  await reader.append('def XOR : Arithmetic<0b1111, "xor">;\n');
  await reader.result.getByRole("searchbox").fill("name:XOR AsmString=");
  await reader.row('"xor $rd, $rs"').click();
  await eventually(reader.why).toContain('asm = "xor"');
});
