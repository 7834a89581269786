import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { inProject } from "../../scripts/lib/paths.js";
import { playgroundOn } from "./actions.js";
import { packs } from "./packs.js";
import { launchSite } from "./site.js";
import { makeFolder, withFiles } from "./workspace.js";

/** Visits a copy of the site, and waits until the page is ready to do without it. */
async function visit() {
  const folder = makeFolder("site", {});
  cpSync(inProject("dist/site"), folder, { recursive: true });
  const site = await launchSite(folder);
  onTestFinished(() => site.close());
  const app = withFiles(playgroundOn(await site.browser.newPage()));
  await app.page.goto(site.url);
  await expect.poll(() => app.page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  return { app, site, folder };
}

test("after one visit the page works without its host, and takes an update on reload", async () => {
  const { app, site, folder } = await visit();
  await app.paste(packs.llvm ? 'include "llvm/CodeGen/ValueTypes.td"\ni32.Size' : "32");
  await expect.poll(app.rows).toEqual(["32"]);

  const page = join(folder, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("<html", "<html data-updated"));
  await app.page.reload();
  await app.page.locator("html[data-updated]").waitFor();
  await expect.poll(app.rows).toEqual(["32"]);

  await site.stopServing();
  await app.page.reload();
  await expect.poll(app.rows).toEqual(["32"]);
  // Offline, the page is the one that was released with the cached files.
  expect(await app.page.locator("html[data-updated]").count()).toBe(0);
  await app.append("\n[5, 5]");
  await expect.poll(app.figures).toEqual(["4", "3"]);
  expect(await app.share()).toMatch(/^#v2\./);
  // So does a lab that has never been opened.
  await app.button("Basic block").click();
  await expect.poll(app.rows).toContain("d = b");
});
