// Serves the built site from a sub-path on loopback, and opens it in Chromium.
import { chromium } from "playwright-core";
import { preview } from "vite";
import { inProject } from "../../scripts/lib/paths.js";
import { findProgram } from "../../scripts/lib/process.js";

export async function serveSite(folder = inProject("dist/site")) {
  const server = await preview({
    configFile: false,
    appType: "mpa",
    root: inProject("dist"),
    base: "/course/week-3/",
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

export async function launchSite(folder) {
  // The shell has no windows to draw, which saves a third of the time.
  const executablePath = findProgram("chromium-headless-shell", "chromium");
  if (!executablePath) throw new Error("Put chromium on the PATH to run the browser tests.");
  const server = await serveSite(folder);
  const browser = await chromium.launch({ executablePath });
  return {
    url: server.url,
    browser,
    stopServing: server.close,
    async close() {
      await browser.close();
      await server.close();
    },
  };
}
