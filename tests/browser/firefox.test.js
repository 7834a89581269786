// The main jobs in Firefox. The other browser tests run in Chromium.
import { firefox } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { findProgram } from "../../scripts/lib/process.js";
import { playgroundOn } from "./actions.js";
import { eventually } from "./harness.js";
import { serveSite } from "./site.js";

test("Firefox folds, draws, steps, explains and reopens a link", async ({ skip }) => {
  const executablePath = findProgram("firefox-esr") ?? findProgram("firefox");
  skip(!executablePath, "Firefox is not installed (on Debian: firefox-esr)");
  const site = await serveSite();
  onTestFinished(() => site.close());
  // This channel drives an ordinary Firefox, over WebDriver BiDi.
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  onTestFinished(() => browser.close());
  const faults = [];
  const visit = async (url) => {
    // Firefox cannot be made to pretend to other preferences.
    const page = await browser.newPage({
      colorScheme: null,
      reducedMotion: null,
      forcedColors: null,
      contrast: null,
    });
    page.on("pageerror", (fault) => faults.push(fault.message));
    await page.goto(url);
    return playgroundOn(page);
  };

  const app = await visit(site.url);
  await expect.poll(app.rows).toEqual(["42", "(mul (add x, 3), (add x, 3))"]);
  await expect.poll(async () => (await app.nodes()).length).toBe(5);
  await app.append("class C<int n> { int v = !mul(n, 2); }\ndef d : C<4>;\n");
  await app.row("int v = 8").click();
  await eventually(app.why).toContain("n = 4");
  await app.button("Step forward").click();
  await eventually(app.steps).toContain("Substituted the argument n.");

  await app.append("!listcon");
  await app.page.getByRole("option", { name: /listconcat/ }).waitFor();
  await app.page.keyboard.press("Escape");

  await app.button("Share").click();
  await expect.poll(() => app.page.evaluate(() => location.hash)).not.toBe("");
  const reader = await visit(await app.page.evaluate(() => location.href));
  await eventually(reader.steps).toContain("Substituted the argument n.");
  expect(faults).toEqual([]);
});
