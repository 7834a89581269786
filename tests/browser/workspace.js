// What a user does with files, folders and links.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";

/** Writes a folder of this name that lasts as long as the test, and gives its path. */
export function makeFolder(name, files) {
  const parent = mkdtempSync(join(tmpdir(), "dagfold-"));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(parent, name, path)), { recursive: true });
    writeFileSync(join(parent, name, path), content);
  }
  return join(parent, name);
}

/** Adds to what `playgroundOn` gives. */
export function withFiles(app) {
  const { page, button } = app;
  const tabs = page.getByRole("list", { name: "Open files" });
  const field = (name) => page.getByRole("dialog").getByRole("textbox", { name });
  return {
    ...app,
    field,
    advice: page.getByRole("status", { name: "Advice" }),
    tab: (name) => tabs.getByRole("button", { name, exact: true }),
    tabs: () => tabs.getByRole("listitem").allTextContents(),
    activeTab: () => tabs.locator("[aria-current=true]").textContent(),
    /** Presses a button of the Files dialog. */
    async inFiles(label) {
      await button("Files").click();
      await page.getByRole("dialog").getByRole("button", { name: label, exact: true }).click();
    },
    /** Answers the file chooser that `press` opens. */
    async pick(press, paths) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press()]);
      await chooser.setFiles(paths);
    },
    async drop(...files) {
      const { x, y } = await app.source.boundingBox();
      const session = await page.context().newCDPSession(page);
      const drag = { x: x + 20, y: y + 20, data: { items: [], files, dragOperationsMask: 1 } };
      for (const type of ["dragEnter", "dragOver", "drop"])
        await session.send("Input.dispatchDragEvent", { type, ...drag });
    },
    async downloaded(press) {
      const [download] = await Promise.all([page.waitForEvent("download"), press()]);
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    },
    async newFile(name, text) {
      await button("New file").click();
      await field("Name").fill(name);
      await button("Create").click();
      await app.paste(text);
    },
    async setOptions(values) {
      await button("Options").click();
      for (const [name, value] of Object.entries(values)) await field(name).fill(value);
      await button("Done").click();
    },
    /** Gives the link's fragment, with its "#". With a folder open, `choice` answers the question. */
    async share(choice) {
      await page.evaluate(() =>
        history.replaceState(null, "", location.pathname + location.search),
      );
      await button("Share").click();
      if (choice) await page.getByRole("dialog").getByRole("button", { name: choice }).click();
      await expect.poll(() => page.url()).toContain("#");
      return new URL(page.url()).hash;
    },
  };
}
