// What a user does on the page, for tests and benchmarks to call.

/** @param {import("playwright-core").Page} page */
export function playgroundOn(page) {
  const region = (name) => page.getByRole("region", { name });
  const button = (name) => page.getByRole("button", { name, exact: true });
  const source = page.getByRole("textbox", { name: "Source" });
  /** The editor's key bindings arrive with its colours. */
  const press = async (key) => {
    await source.focus();
    await source.and(page.locator("[data-language]")).waitFor();
    await source.press(key);
  };
  return {
    page,
    source,
    button,
    result: region("Result"),
    graph: region("Graph"),
    sharing: region("Sharing"),
    steps: region("Steps"),
    why: region("Why"),
    problems: page.getByRole("list", { name: "Problems" }),
    notice: page.getByRole("status", { name: "Notice" }),
    rows: () => region("Result").locator(".row-text").allTextContents(),
    row: (text) => region("Result").locator(".row-text", { hasText: text }),
    /** What each node's tooltip says. */
    nodes: () => region("Graph").locator(".node title").allTextContents(),
    /** The nodes as a tree, and the nodes stored. */
    figures: () => region("Sharing").locator(".figure b").allTextContents(),
    isStale: async (name) => (await region(name).getByText("stale", { exact: true }).count()) > 0,
    /** The editor's text, as copying it all would give it. */
    async text() {
      await press("ControlOrMeta+a");
      return source.evaluate((element) => {
        const clipboardData = new DataTransfer();
        element.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true }));
        return clipboardData.getData("text/plain");
      });
    },
    /** Replaces the whole text in one edit. */
    async paste(text) {
      await press("ControlOrMeta+a");
      await source.evaluate((element, pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        element.dispatchEvent(
          new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
        );
      }, text);
    },
    async append(keys) {
      await press("ControlOrMeta+End");
      await page.keyboard.type(keys);
    },
    async choose(list, name) {
      await button("Examples").click();
      await page.getByRole("list", { name: list }).getByRole("button", { name }).click();
    },
  };
}
