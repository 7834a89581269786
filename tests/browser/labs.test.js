// Going from lab to lab, and the Basic block lab in the page.
import { join } from "node:path";
import { expect, test } from "vitest";
import { encodeLink } from "../../web/links/codec.ts";
import { eventually, useSite } from "./harness.js";
import { makeFolder, withFiles } from "./workspace.js";

const openSite = useSite();

async function open(options) {
  const app = withFiles(await openSite(options));
  const labs = app.page.getByRole("navigation", { name: "Labs" });
  const switches = app.page.getByRole("group", { name: "Switches" });
  return {
    ...app,
    lab: labs.locator("[aria-current=true]"),
    toggle: (name) => switches.getByRole("button", { name }),
    /** Waits for the editor to take on the lab's language too. */
    async goTo(title, language) {
      await labs.getByRole("button", { name: title }).click();
      await app.source.and(app.page.locator(`[data-language=${language}]`)).waitFor();
    },
  };
}

test("a lab is fetched on first use, and each keeps its text and switches", async () => {
  const requested = [];
  const before = (context) => context.on("request", (request) => requested.push(request.url()));
  const app = await open({ text: "[1, 1]", before });
  await expect.poll(app.figures).toEqual(["3", "2"]);
  expect(requested.filter((url) => /\/labs-/.test(url))).toEqual([]);

  await app.goTo("Basic block", "block");
  await app.paste("x = a * b; y = b * a");
  await expect.poll(app.rows).toEqual(["x = a * b", "y = x"]);
  await eventually(app.result).toContain("2 operations before, 1 after");
  expect(requested.some((url) => /\/labs-.*wasm/.test(url))).toBe(true);
  await app.toggle("Commutativity").click();
  const apart = ["x = a * b", "y = b * a"];
  await expect.poll(app.rows).toEqual(apart);

  await app.goTo("Records", "tablegen");
  await expect.poll(app.rows).toEqual(["[1, 1]"]);
  await app.page.reload();
  await app.goTo("Basic block", "block");
  await expect.poll(app.rows).toEqual(apart);

  const link = await app.share();
  await app.choose("Examples", /^A swap/);
  await app.page.reload();
  await expect.poll(app.rows).toContain("b = t1");
  await app.page.goto(app.page.url() + link);
  await expect.poll(app.rows).toEqual(apart);
  expect(await app.toggle("Commutativity").getAttribute("aria-pressed")).toBe("false");
  // A link that has not been edited is no draft, and still comes back.
  await app.goTo("Records", "tablegen");
  await app.goTo("Basic block", "block");
  await app.page.getByText("Shared link").waitFor();

  await app.drop(join(makeFolder("files", { "a.tac": "z = 6 * 7\r\n" }), "a.tac"));
  await expect.poll(app.rows).toEqual(["z = 42"]);
  await eventually(app.lab).toBe("Basic block");
});

test("infix in Records leads to a block, whose steps move labels and fill the table", async () => {
  const app = await open({ text: "a = (a + b) * (a + b)", viewport: { width: 375, height: 700 } });
  await app.button("Open in Basic block").click();
  await expect.poll(app.rows).toEqual(["t1 = a + b", "a = t1 * t1"]);
  await expect.poll(app.figures).toEqual(["7", "4"]);
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  const table = app.steps.getByRole("table", { name: "Value numbers" });
  await app.steps.getByRole("slider").fill("3");
  await eventually(table.locator("[data-mark=hit]")).toBe("%3%1 + %2");
  await app.steps.getByRole("slider").fill("5");
  await eventually(app.steps).toContain("The label a moves from %1 to %4.");
  await eventually(app.graph.locator(".tag text")).toBe("a");
  await app.button("Stop stepping").click();

  await app.row("t1 = a + b").click();
  await eventually(app.why).toContain("so it is not computed again");
  await app.button("Inside the table").click();
  await app.button("Previous lookup").waitFor();
  await app.source.and(app.page.locator("[data-language=block]")).waitFor();
  await app.paste("x = 1 + 2");
  await app.page.keyboard.press("ControlOrMeta+/");
  expect(await app.text()).toBe("// x = 1 + 2");
});

test("slides have a lab and switches each, and 100,000 statements step to their end", async () => {
  const files = [
    { name: "a.td", text: "!add(1, 2)" },
    { name: "b.tac", text: "x = 1 + 2" },
    { name: "c.tac", text: "x = x - a\n".repeat(100_000) },
  ];
  const slide = (main, switches) => ({ main, caption: "", view: {}, switches });
  const slides = [slide("b.tac", ["no-folding"]), slide("a.td"), slide("b.tac"), slide("c.tac")];
  const link = await encodeLink({ main: "a.td", files, slides, view: { slide: 0 } });
  const app = await open({ fragment: `#${link}` });
  for (const row of ["x = 1 + 2", "3", "x = 3"]) {
    await expect.poll(app.rows).toEqual([row]);
    await app.button("Next slide (PageDown)").click();
  }
  await expect.poll(app.figures).toEqual(["200,001", "100,002"]);
  await app.button("Step through the whole run").click();
  await app.steps.getByRole("slider").press("End");
  await eventually(app.steps).toContain("Done: 100,000 operations before, 100,000 after.");
});
