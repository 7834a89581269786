import { expect, test } from "vitest";
import { projectOf } from "../../web/files/project.ts";
import { encodeLink } from "../../web/links/codec.ts";
import links from "../web/links-v1.json";
import { playgroundOn } from "./actions.js";
import { eventually, useSite } from "./harness.js";

const open = useSite();

test("typed text survives a reload", async () => {
  const app = await open({ text: "def Mine;" });
  await app.page.reload();
  await expect.poll(app.rows).toEqual(["def Mine"]);
});

test("an example or a link never replaces typed work", async () => {
  const app = await open({ text: "def Mine;" });
  await app.choose("Examples", /^Lists/);
  await app.append("def Second;");
  await app.page.goto(`${app.page.url()}#${await encodeLink(projectOf("def Theirs;"))}`);
  await expect.poll(app.rows).toEqual(["def Theirs"]);
  await app.append(" def Third;");
  await expect.poll(() => app.page.url()).not.toContain("#");

  for (const name of ["def Mine", "def Second", "def Third"]) {
    await app.choose("Drafts", name);
    await expect.poll(app.rows).toContain(name);
  }
});

test("two tabs on one draft each keep their own text", async () => {
  const first = await open({ text: "def Both;" });
  const second = playgroundOn(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await second.append(" def Two;");
  await first.append(" def One;");
  await Promise.all([first.page.reload(), second.page.reload()]);
  await expect.poll(first.rows).toEqual(["def Both", "def One"]);
  await expect.poll(second.rows).toEqual(["def Both", "def Two"]);
});

test("a draft can be deleted", async () => {
  const app = await open({ text: "def Mine;" });
  await app.choose("Examples", /^Lists/);
  await app.button("Examples").click();
  app.page.once("dialog", (dialog) => dialog.accept());
  await app.button("Delete draft").click();
  await app.page.getByRole("list", { name: "Drafts" }).waitFor({ state: "detached" });
  expect(await app.page.evaluate(() => localStorage.length)).toBe(0);
});

test("without storage the page works, says so, and asks before it drops text", async () => {
  const blockStorage = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  const app = await open({
    text: "def Mine;",
    before: (context) => context.addInitScript(blockStorage),
  });
  await expect.poll(app.rows).toEqual(["def Mine"]);
  await app.page.getByText("not saved").waitFor();
  app.page.once("dialog", (dialog) => dialog.dismiss());
  await app.choose("Examples", /^Lists/);
  expect(await app.text()).toBe("def Mine;");
});

test.for(links)("a version 1 link opens: $name", async ({ fragment, text, row }) => {
  const app = await open({ fragment: `#${fragment}` });
  await expect.poll(app.rows).toContain(row);
  expect(await app.text()).toBe(text.replaceAll("\r\n", "\n"));
});

test("a link that was cut short gets a message, and the page still works", async () => {
  const app = await open({ fragment: `#${links[0].fragment.slice(0, -5)}` });
  await eventually(app.notice).toContain("damaged or was cut short");
  await expect.poll(app.rows).toContain("42");
});
