// The main jobs in Firefox. Playwright drives only its own build of that, so this uses Puppeteer.
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { findProgram } from "../../scripts/lib/process.js";
import { serveSite } from "./site.js";

const textOf = (page, selector) =>
  expect.poll(() => page.$$eval(selector, (all) => all.map((one) => one.textContent).join("\n")));
const region = (name) => `section[aria-label="${name}"]`;

test("Firefox folds, draws, completes, steps, explains and reopens a link", async ({ skip }) => {
  const executablePath = findProgram("firefox-esr", "firefox");
  skip(!executablePath, "Firefox is not installed (on Debian: firefox-esr)");
  const site = await serveSite();
  onTestFinished(() => site.close());
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1360, height: 800 },
  });
  onTestFinished(() => browser.close());
  const faults = [];
  const visit = async (url) => {
    const page = await (await browser.createBrowserContext()).newPage();
    page.on("pageerror", (fault) => faults.push(fault.message));
    await page.goto(url);
    return page;
  };

  const page = await visit(site.url);
  await textOf(page, ".row-text").toBe("42\n(mul (add x, 3), (add x, 3))");
  await textOf(page, ".node title").toContain("mul");
  await page.locator(".cm-content[data-language] .cm-line:last-child").click();
  await page.keyboard.type("class C<int n> { int v = !mul(n, 2); }\ndef d : C<4>;\n!listcon");
  await textOf(page, "[role=option]").toContain("listconcat");
  await page.keyboard.press("Escape");
  await page.keyboard.type("cat([1], [2])");
  await textOf(page, ".row-text").toContain("[1, 2]");

  await page.locator("::-p-xpath(//*[@class='row-text'][.='int v = 8'])").click();
  await textOf(page, region("Why")).toContain("n = 4");
  await textOf(page, region("Steps")).toContain("waiting for n");
  await page.locator('[aria-label="Step forward"]').click();
  await textOf(page, region("Steps")).toContain("Substituted the argument n.");

  await page.locator("::-p-xpath(//button[normalize-space()='Share'])").click();
  await expect.poll(() => page.evaluate(() => location.hash)).not.toBe("");
  const reader = await visit(await page.evaluate(() => location.href));
  await textOf(reader, region("Steps")).toContain("Substituted the argument n.");
  expect(faults).toEqual([]);
});
