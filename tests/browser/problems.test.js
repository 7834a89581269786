import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { eventually, useSite } from "./harness.js";

const open = useSite();
const underlined = (app, severity) => app.source.locator(`.underline.${severity}`);
const selectedText = (app) => app.page.evaluate(() => getSelection().toString());

test("several errors are underlined at once, and the sound records stay", async () => {
  const app = await open({ text: "def A : Missing;\ndef Sound;\ndef B { int N = nowhere; }" });
  await eventually(underlined(app, "error")).toBe("Missing\nnowhere");
  await eventually(app.source.locator(".aside.error")).toMatch(/Missing.*\n.*nowhere/);
  await expect.poll(app.rows).toEqual(["def Sound"]);
  expect(await app.isStale("Result")).toBe(false);
});

test("the last good result stays, marked stale, until the text is mended", async () => {
  const app = await open({ text: "(neg 1)" });
  await expect.poll(app.figures).toEqual(["2", "2"]);
  await app.paste("(neg 1, !add(1,");
  for (const panel of ["Result", "Graph", "Sharing"]) {
    await expect.poll(() => app.isStale(panel)).toBe(true);
  }
  expect(await app.rows()).toEqual(["(neg 1)"]);
  expect(await app.source.locator(".underline.error, .gap.error").count()).toBeGreaterThan(0);

  await app.append(" 2))");
  await expect.poll(app.rows).toEqual(["(neg 1, 3)"]);
  expect(await app.isStale("Result")).toBe(false);
  await expect.poll(() => app.problems.count()).toBe(0);
});

test("a stale result can still be filtered and selected", async () => {
  const text = readFileSync(new URL("many-records.td", import.meta.url), "utf8");
  const app = await open({ text });
  await eventually(app.result).toContain("30,000 records");
  await app.paste(text.replace("bank = 0", "bank = = 0"));
  await expect.poll(() => app.isStale("Result")).toBe(true);
  await app.result.getByRole("searchbox").fill("R271_82");
  await app.row("int Bank = 271").click();
  await expect.poll(app.nodes).toEqual(["int 271"]);
});

test("an error in the selected record keeps its graph, marked stale", async () => {
  const app = await open({ text: "def A { int N = 1; }\ndef B { int N = 2; }" });
  await app.row("def B").click();
  await expect.poll(app.nodes).toEqual(["int 2"]);
  await app.paste("def A { int N = 1; }\ndef B { int N = ; }");
  await expect.poll(() => app.isStale("Graph")).toBe(true);
  expect(await app.nodes()).toEqual(["int 2"]);
  await app.paste("def A { int N = 1; }\ndef B { int N = 3; }");
  await expect.poll(app.nodes).toEqual(["int 3"]);
});

test("a note leads to the instantiation that caused the error", async () => {
  const app = await open({
    text: [
      "class Ratio<int n> { int V = !div(1, n); }",
      "multiclass Both<int n> { def _a : Ratio<n>; }",
      "defm Culprit : Both<0>;",
    ].join("\n"),
  });
  const notes = app.problems.locator(".problem-note");
  await notes.getByRole("button", { name: "Go to line 3" }).first().click();
  expect(await selectedText(app)).toMatch(/Culprit|Both/);
});

test("warnings and dumps are shown, and leave the result fresh", async () => {
  const app = await open({ text: 'class C<int unused>;\ndump "six is " # !mul(2, 3);\ndef A;' });
  await eventually(app.problems.locator(".warning")).toContain("unused");
  await expect.poll(app.rows).toContain("six is 6");
  await eventually(underlined(app, "warning")).toContain("unused");
  await expect.poll(app.rows).toContain("def A");
});

test("a BOM, CRLF, tabs and non-ASCII text keep their columns", async () => {
  const app = await open({
    text: '\uFEFFdef A : Gone;\r\n// Ünï 😀\r\n\tdef B { string S = "é€😀" # !size(lost); }\r\n"日本😀"',
  });
  await eventually(underlined(app, "error")).toBe("Gone\nlost");
  expect(await app.problems.locator(".problem > p:first-child .place").allTextContents()).toEqual([
    "1:9",
    "3:35",
  ]);
  await expect.poll(app.rows).toEqual(['"日本😀"']);
  await app.button("3:35, go to line 3, column 35").first().click();
  expect(await selectedText(app)).toBe("lost");
});
