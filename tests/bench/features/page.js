// Times each feature in Chromium, from the user's action to the frame that has the answer.
import { playgroundOn } from "../../browser/actions.js";
import { launchSite } from "../../browser/site.js";

/** Runs in the page, before its own scripts. */
function installProbes() {
  const textOf = (selector) => document.querySelector(selector)?.textContent;
  const frameWhen = (isShown) =>
    new Promise((resolve) => {
      const look = () => (isShown() ? resolve(performance.now()) : requestAnimationFrame(look));
      look();
    });
  window.firstRow = frameWhen(() => textOf(".row-text"));
  window.watch = (selector) => {
    const before = textOf(selector);
    window.answered = new Promise((resolve) => {
      const start = async ({ timeStamp }) => {
        const end = await frameWhen(() => ![undefined, before].includes(textOf(selector)));
        resolve(end - timeStamp);
      };
      for (const type of ["click", "keydown"])
        addEventListener(type, start, { once: true, capture: true });
    });
  };
  // Only the layout worker is sent an array.
  const { postMessage } = Worker.prototype;
  window.layouts = [];
  Worker.prototype.postMessage = function (message, ...rest) {
    const start = performance.now();
    const note = () => window.layouts.push(performance.now() - start);
    if (Array.isArray(message)) this.addEventListener("message", note, { once: true });
    postMessage.call(this, message, ...rest);
  };
}

/** How long after the action's first event the text of this element changes. */
async function time(page, selector, action) {
  await page.evaluate((watched) => window.watch(watched), selector);
  await action();
  const answer = await page.waitForFunction(() => window.answered, undefined, { timeout: 60_000 });
  return answer.jsonValue();
}

async function timeFeatures(page, { typed, subject }) {
  const app = playgroundOn(page);
  const times = { "opening a link": await page.evaluate(() => window.firstRow) };
  await page.waitForFunction(() => window.layouts.length > 0);
  times["graph layout"] = await page.evaluate(() => window.layouts[0]);

  let row = app.result.locator(".row-text").filter({ hasText: "=" }).first();
  if (subject) {
    const [record, field] = subject.split(".");
    await app.result.getByRole("searchbox").fill(`name:${record} ${field}=`);
    row = app.row(` ${field} = `);
  }
  await row.waitFor();
  times.explanation = await time(page, ".reasons-subject", () => row.click());
  // Slow steps wait to be asked for.
  await page.waitForTimeout(1000);
  const next = app.steps.getByRole("button", { name: /^Step (forward|through)/ });
  times.steps = await time(page, ".step-count", () => next.click());

  // A step may have opened an included file.
  if (subject) await page.getByText("main.td", { exact: true }).first().click();
  await app.append(typed);
  // Typing opens the list by itself, after a pause.
  await page.waitForTimeout(1000);
  await page.keyboard.press("Escape");
  await page.locator(".offers").waitFor({ state: "detached" });
  times.completion = await time(page, ".offers", () => page.keyboard.press("Control+Space"));
  return times;
}

/** Each visit is a first one. */
export async function timeInPage(link, input) {
  const site = await launchSite();
  try {
    const page = await site.browser.newPage({ bypassCSP: true, serviceWorkers: "block" });
    await page.addInitScript(installProbes);
    await page.goto(site.url + link);
    return await timeFeatures(page, input);
  } finally {
    await site.close();
  }
}
