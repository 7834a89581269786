import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { playgroundOn } from "./actions.js";
import { launchSite } from "./site.js";

/** @param {import("playwright-core").Locator} locator */
export const eventually = (locator) =>
  expect.poll(async () => (await locator.allTextContents()).join("\n"));

/**
 * Starts the site for one test file. Gives a function that opens it in a fresh profile; a test
 * fails if its page throws, breaks its own security policy, or asks another origin for anything.
 */
export function useSite() {
  let site;
  beforeAll(async () => {
    site = await launchSite();
  });
  afterAll(() => site.close());

  return async function open({ fragment = "", text, before, expectedFault, ...options } = {}) {
    const context = await site.browser.newContext({
      permissions: ["clipboard-read", "clipboard-write"],
      // A service worker would answer requests before a test's routes do.
      serviceWorkers: "block",
      ...options,
    });
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(site.url)) faults.push(`requested ${request.url()}`);
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults.filter((fault) => !expectedFault?.test(fault))).toEqual([]);
    });
    await before?.(context);
    const page = await context.newPage();
    await page.goto(site.url + fragment);
    const playground = playgroundOn(page);
    if (text !== undefined) await playground.paste(text);
    return playground;
  };
}
