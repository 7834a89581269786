import { expect, test } from "vitest";
import { eventually, useSite } from "./harness.js";

const open = useSite();

/** One statement that adds up `rounds` million numbers, in little memory. */
const sum = (rounds) => `defvar l = !range(1000);
!foldl(0, !range(${rounds}), a, i,
  !foldl(a, l, b, j, !and(1023, !foldl(b, l, c, k, !and(1023, !add(c, i, j, k))))))`;
const engines = (app) => app.page.workers().filter((worker) => worker.url().includes("/worker-"));
const raise = (app) => app.button("Allow 10× more work").click();

/** Leaves a statement running that has a budget of minutes. */
async function startRunaway() {
  const app = await open({ text: "def A; def B;" });
  await expect.poll(app.rows).toContain("def B");
  // A second engine may be filling a panel for the old text, so the busy ones are told apart.
  await app.page.evaluate(() => {
    const { postMessage, terminate } = Worker.prototype;
    window.busy = new Map();
    Worker.prototype.postMessage = function (message) {
      const texts = message.m === "start" ? [...message.a[0].texts.values()] : [];
      if (texts.some((text) => text.includes("!foldl"))) window.busy.set(this, "running");
      postMessage.call(this, message);
    };
    Worker.prototype.terminate = function () {
      if (window.busy.has(this)) window.busy.set(this, "ended");
      terminate.call(this);
    };
  });
  await app.paste(sum(100_000));
  await raise(app);
  await raise(app);
  await app.button("Stop").waitFor();
  return app;
}

test("the work limit ends a long run, and one click raises it", async () => {
  const app = await open({ text: sum(12) });
  await eventually(app.problems).toContain("limit");
  await raise(app);
  await eventually(app.result.locator(".row-text")).toMatch(/^\d+$/);
  expect(await app.problems.count()).toBe(0);
});

test("during a runaway statement the old result can be browsed, and the next edit works", async () => {
  const app = await startRunaway();
  expect(await app.page.getByRole("progressbar").count()).toBe(1);
  await app.result.getByRole("searchbox").fill("B");
  await expect.poll(app.rows).toEqual(["def B"]);
  await app.paste("def B2;");
  await expect.poll(app.rows).toEqual(["def B2"]);
  await expect.poll(() => engines(app).length).toBe(1);
});

test("Stop ends the worker, and a reload does not start the run again", async () => {
  const app = await startRunaway();
  await app.button("Stop").click();
  await eventually(app.page.getByRole("alert")).toContain("Stopped");
  expect(await app.page.evaluate(() => [...new Set(window.busy.values())])).toEqual(["ended"]);

  await app.page.reload();
  await eventually(app.page.getByRole("alert")).toContain("did not finish last time");
  expect(await app.text()).toBe(sum(100_000));
  await app.button("Run").click();
  await eventually(app.problems).toContain("limit");
});

test("an engine that dies is restarted, with the text intact", async () => {
  const app = await open({ text: "!add(1, 2)" });
  await expect.poll(app.nodes).toEqual(["int 3"]);
  const restarted = app.page.waitForEvent("worker");
  await engines(app)[0].evaluate(() => {
    setTimeout(() => reportError(new Error("simulated death")));
  });
  await restarted;
  expect(await app.text()).toBe("!add(1, 2)");
  await app.append("\n!add(2, 2)");
  await expect.poll(app.rows).toEqual(["3", "4"]);
});

test("an engine that cannot load says so, and Run tries again", async () => {
  const app = await open({
    before: (context) => context.route("**/*.wasm", (route) => route.abort()),
  });
  await eventually(app.page.getByRole("alert")).toContain("The engine failed");
  await app.page.context().unrouteAll();
  await app.button("Run").click();
  await expect.poll(app.rows).toContain("42");
});

test("the list works without the rest of the engine, which is tried again", async () => {
  const app = await open({
    before: (context) => context.route("**/engine-rest*", (route) => route.abort()),
  });
  await eventually(app.notice).toContain("Part of the engine could not be fetched");
  await app.result.getByRole("searchbox").fill("42");
  await expect.poll(app.rows).toEqual(["42"]);
  await app.page.context().unrouteAll();
  await app.paste("!add(40, 2)");
  await expect.poll(app.nodes).toEqual(["int 42"]);
});

test("a mistake in the text starts no second engine", async () => {
  const started = [];
  const watch = (worker) => worker.url().includes("/worker-") && started.push(worker);
  const app = await open({
    before: (context) => context.on("page", (page) => page.on("worker", watch)),
  });
  await eventually(app.steps).toContain("Folded");
  await app.graph.locator(".node").first().waitFor();
  await app.paste("(");
  await expect.poll(() => app.isStale("Graph")).toBe(true);
  await app.page.waitForTimeout(500);
  await app.paste("7");
  await expect.poll(app.rows).toEqual(["7"]);
  expect(started).toHaveLength(1);
});
