import { expect, test } from "vitest";
import { useSite } from "./harness.js";
import { needPack } from "./packs.js";

const open = useSite();

/** Presses a key, and gives the rows as they are in the first frame after it. */
async function rowsInFrameOf(app, key) {
  await app.page.evaluate(() => {
    window.rows = new Promise((resolve) => {
      const read = () =>
        resolve(Array.from(document.querySelectorAll(".row-text"), (row) => row.textContent));
      addEventListener("input", () => requestAnimationFrame(read), { once: true });
    });
  });
  await app.page.keyboard.press(key);
  return app.page.evaluate(() => window.rows);
}

/** Holds back what the page sends to its workers, for as long as `window.held` is a list. */
const holdable = (context) =>
  context.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (window.held) window.held.push(() => post.call(this, message));
      else post.call(this, message);
    };
  });
const hold = (app) =>
  app.page.evaluate(() => {
    window.held = [];
  });
const release = (app) =>
  app.page.evaluate(() => {
    for (const send of window.held) send();
    window.held = undefined;
  });

/** Types a digit at the end, out of the worker's sight. True if its frame shows the new number. */
async function showsAtOnce(app) {
  await app.source.press("ControlOrMeta+End");
  const number = `${await app.source
    .locator(".cm-line")
    .last()
    .evaluate((line) => line.firstChild.textContent)}1`;
  await hold(app);
  const rows = await rowsInFrameOf(app, "1");
  await release(app);
  await expect.poll(app.rows).toContain(number);
  await app.page.keyboard.press("Backspace");
  await expect.poll(app.rows).not.toContain(number);
  return rows.includes(number);
}

test("a small program's result is in the keystroke's own frame, and a large one's follows", async () => {
  const app = await open({ text: "def A;\n7", before: holdable });
  await expect.poll(() => showsAtOnce(app)).toBe(true);

  await app.paste("defvar n = !size(!foreach(i, !range(100000), !add(i, 1)));\n8");
  await expect.poll(app.rows).toEqual(["8"]);
  expect(await showsAtOnce(app)).toBe(false);
  expect(await app.problems.count()).toBe(0);

  await app.paste("9");
  await expect.poll(() => showsAtOnce(app)).toBe(true);
});

test("so is that of a program which includes a small library", async ({ skip }) => {
  needPack(skip, "mlir");
  const app = await open({ text: 'include "mlir/IR/OpBase.td"\n7', before: holdable });
  await expect.poll(app.rows).toContain("7");
  await expect.poll(() => showsAtOnce(app)).toBe(true);
});
