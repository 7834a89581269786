// Writes docs/screenshot.png from the built site.
import { inProject } from "../../scripts/lib/paths.js";
import { playgroundOn } from "./actions.js";
import { launchSite } from "./site.js";

const site = await launchSite();
try {
  const page = await site.browser.newPage({
    viewport: { width: 1360, height: 800 },
    deviceScaleFactor: 1.5,
  });
  await page.goto(site.url, { waitUntil: "networkidle" });
  await playgroundOn(page).graph.locator(".node").first().waitFor();
  await page.screenshot({ path: inProject("docs/screenshot.png") });
} finally {
  await site.close();
}
