import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { decodeLink } from "../../web/links/codec.ts";
import { playgroundOn } from "./actions.js";
import { eventually, useSite } from "./harness.js";
import { withFiles } from "./workspace.js";

const openSite = useSite();
const open = async (options) => withFiles(await openSite(options));

async function choose(app, name) {
  await app.button("Embed or present").click();
  await app.page.getByRole("dialog").getByRole("button", { name }).click();
}

/** Serves a page on another origin than the site's. */
async function host(html) {
  const server = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end(html),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}/`;
}

test("a snippet embeds an editable example, which resets and opens in the whole page", async () => {
  const title = '"><img src=x>';
  const app = await open({
    text: "[7, 7]",
    expectedFault: /^requested http:\/\/127\.0\.0\.1:\d+\/(favicon.ico)?$/,
  });
  await app.setOptions({ Title: title });
  await choose(app, /^Embed/);
  await app.page.getByRole("dialog").getByRole("button", { name: "Graph" }).click();
  await app.button("Copy the snippet").click();
  await app.page.getByText("Copied.").waitFor();
  await app.page.goto(await host(await app.page.evaluate(() => navigator.clipboard.readText())));
  expect(await app.page.locator("iframe").getAttribute("title")).toBe(title);

  const frame = playgroundOn(app.page.frameLocator("iframe"));
  await frame.graph.waitFor();
  await frame.button("Result").click();
  await expect.poll(frame.rows).toEqual(["[7, 7]"]);
  await frame.paste("1");
  await frame.button("Reset").click();
  await expect.poll(frame.rows).toEqual(["[7, 7]"]);
  await frame.paste("!add(4, 4)");
  const [popup] = await Promise.all([
    app.page.context().waitForEvent("page"),
    frame.button("Open in dagfold").click(),
  ]);
  await expect.poll(playgroundOn(popup).rows).toEqual(["8"]);
  await playgroundOn(popup).button("Share").waitFor();
});

test("slides are paged with their views, and one link presents them", async () => {
  const app = await open({ text: "[1, 1]\n[2, 2, 2]" });
  await app.row("[2, 2, 2]").click();
  await choose(app, /^Present/);
  await app.button("Add the current view").click();
  await app.field("Caption of slide 1").fill("Three twos");
  await app.page.getByRole("combobox", { name: "Add an example" }).selectOption("Fold and share");
  await app.button("Move slide 2 up").click();
  await app.button("Present").click();
  await expect.poll(app.rows).toContain("42");
  await app.append("99");
  await app.page.keyboard.press("PageDown");
  await expect.poll(app.figures).toEqual(["4", "2"]);

  await app.button("QR code").click();
  await app.page.getByRole("img", { name: "QR code" }).waitFor();
  const address = await app.page.getByRole("dialog").getByRole("link").getAttribute("href");
  expect((await decodeLink(new URL(address).hash.slice(1))).slides).toHaveLength(2);

  const room = await open({ fragment: new URL(address).hash });
  await room.page.getByText("Three twos").waitFor();
  await expect.poll(room.figures).toEqual(["4", "2"]);
  await eventually(room.page.getByRole("navigation", { name: "Presentation" })).toContain("2 / 2");
  await room.page.keyboard.press("PageUp");
  await expect.poll(room.rows).toContain("99");
  await room.button("End").click();
  await room.button("Examples").waitFor();
  await expect.poll(room.rows).toEqual(["[1, 1]", "[2, 2, 2]"]);
});

test("the page's policy stops a script that gets into it", async () => {
  const app = await open({ expectedFault: /Content Security Policy/ });
  const hasRun = await app.page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement("script"), { text: "window.ran = true" }),
    );
    return window.ran ?? false;
  });
  expect(hasRun).toBe(false);
});
