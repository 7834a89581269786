import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { expect, test } from "vitest";
import { projectOf } from "../../web/files/project.ts";
import { encodeLink } from "../../web/links/codec.ts";
import links from "../web/links-v2.json";
import { eventually, useSite } from "./harness.js";
import { makeFolder, withFiles } from "./workspace.js";

const openSite = useSite();
const open = async (options) => withFiles(await openSite(options));

test("a link and a draft restore the words, the files, the options and the view", async () => {
  const markup = "<img src=x onerror=f()>";
  const app = await open({
    text: 'include "b.td"\n#ifdef ON\ndef Kept : B;\ndef Other;\n#endif\n',
  });
  await app.newFile(`${markup}/b.td`, "class B { list<int> L = [1, 1]; int N = 2; }");
  await app.setOptions({
    Title: markup,
    Caption: `See ${markup}`,
    Macros: "ON",
    "Include paths": markup,
  });
  await app.result.getByRole("searchbox").fill("Kept");
  await expect.poll(() => app.row("list<int> L").count()).toBe(1);
  await app.row("list<int> L").click();
  await expect.poll(app.figures).toEqual(["3", "2"]);

  await app.page.reload();
  await expect.poll(app.figures).toEqual(["3", "2"]);
  const reader = await open({ fragment: await app.share() });
  for (const one of [app, reader]) {
    await expect.poll(one.figures).toEqual(["3", "2"]);
    await expect.poll(one.activeTab).toBe("b.td");
    expect(await one.result.getByRole("searchbox").inputValue()).toBe("Kept");
    expect(await one.page.title()).toBe(`${markup} · dagfold`);
    await one.page.getByText(`See ${markup}`).waitFor();
    expect(await one.page.locator("img[src=x]").count()).toBe(0);
  }
});

test("every version 2 link opens", async () => {
  const app = await open();
  for (const { name, fragment, row, figures } of links) {
    await app.page.goto(`${app.page.url().split("#")[0]}#${fragment}`);
    await expect.poll(app.rows, { message: name }).toContain(row);
    if (figures) await expect.poll(app.figures, { message: name }).toEqual(figures);
  }
});

test("a view that makes no sense is ignored", async () => {
  const view = { selection: { item: 7 }, result: [], tabs: { active: {} }, graph: "?", later: 1 };
  const app = await open({ fragment: `#${await encodeLink({ ...projectOf("[1, 1]"), view })}` });
  await expect.poll(app.figures).toEqual(["3", "2"]);
});

test("a long link offers a file, which opens as the link would", async () => {
  const app = await open({ text: `// ${randomBytes(3000).toString("hex")}\n77` });
  await app.share();
  await eventually(app.notice).toContain("characters long");
  const { name, bytes } = await app.downloaded(() => app.button("Save as a file").click());
  expect(name).toBe("main.dagfold");
  await app.choose("Examples", /^Fold and share/);
  await expect.poll(app.rows).toContain("42");
  await app.drop(join(makeFolder("downloads", { [name]: bytes }), name));
  await expect.poll(app.rows).toEqual(["77"]);
});

test("a draft of the first format opens, and its files outlive a crash", async () => {
  const app = await open();
  await app.page.evaluate(() =>
    localStorage.setItem("dagfold.draft.1-2", '1700000000000\ninclude "b.td"\nB'),
  );
  await app.choose("Drafts", /^B/);
  await app.newFile("b.td", "def B;");
  await expect.poll(app.rows).toContain("B");

  const [context, url] = [app.page.context(), app.page.url()];
  const session = await context.newCDPSession(app.page);
  session.send("Page.crash").catch(() => {});
  await app.page.waitForEvent("crash");
  const next = await context.newPage();
  await next.goto(url);
  await eventually(next.getByRole("list", { name: "Open files" })).toBe("main.tdb.td");
  await eventually(next.locator(".row-text")).toContain("B");
});
