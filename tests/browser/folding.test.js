import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/lib/paths.js";
import { eventually, useSite } from "./harness.js";

const open = useSite();

test("the first example folds and shares, and comes apart as its comment says", async () => {
  const app = await open();
  await expect.poll(app.rows).toEqual(["42", "(mul (add x, 3), (add x, 3))"]);
  await expect.poll(app.figures).toEqual(["8", "5"]);
  await expect.poll(app.nodes).toContain("dag add, used 2 times");
  expect(await app.source.locator(".aside").allTextContents()).toEqual(await app.rows());

  await app.paste((await app.text()).replace("x, 3))", "x, 4))"));
  await expect.poll(app.figures).toEqual(["8", "7"]);
});

test("a typed !con shows the joined dag with mul drawn once, and its link reopens it", async () => {
  const typed = "!con((add x, 1), (add (mul y, 2), (mul y, 2)))";
  const joined = "(add x, 1, (mul y, 2), (mul y, 2))";
  const app = await open();
  await app.source.press("ControlOrMeta+a");
  await app.page.keyboard.type(typed);
  await expect.poll(app.rows).toEqual([joined]);
  await expect.poll(app.figures).toEqual(["9", "6"]);
  const products = async () => (await app.nodes()).filter((node) => node.includes("mul"));
  await expect.poll(products).toEqual(["dag mul, used 2 times"]);

  await app.button("Share").click();
  await eventually(app.notice).toContain("Link copied");
  const link = await app.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(() => app.page.url()).toBe(link);

  const reopened = await open({ fragment: new URL(link).hash });
  await expect.poll(reopened.rows).toEqual([joined]);
  expect(await reopened.text()).toBe(typed);
});

test("LLVM's ValueTypes.td shows the records that llvm-tblgen finds in it", async () => {
  const includes = execFileSync("llvm-config-22", ["--includedir"], { encoding: "utf8" }).trim();
  const path = `${includes}/llvm/CodeGen/ValueTypes.td`;
  const printed = execFileSync("llvm-tblgen-22", [path], { encoding: "utf8" });
  const app = await open({ text: readFileSync(path, "utf8") });
  await eventually(app.result).toContain(`${printed.match(/^def /gm).length} records`);
  await app.result.getByRole("searchbox").fill("nxv16f32");
  await expect.poll(app.rows).toContain("int Size = 512");
});

test("every example is in the menu, and runs without a problem", async () => {
  const app = await open();
  await app.button("Examples").click();
  const titles = await app.page.locator(".menu-entry span").allTextContents();
  await app.page.keyboard.press("Escape");
  const texts = [];
  for (const title of titles) {
    await app.choose("Examples", new RegExp(`^${title}`));
    texts.push(await app.text());
    // Those that need a pack are run in packs.test.js.
    if (/^include/m.test(texts.at(-1))) continue;
    await expect.poll(app.nodes, { message: title }).not.toEqual([]);
    expect(await app.problems.count(), title).toBe(0);
  }
  const files = readdirSync(inProject("web/examples"), { recursive: true }).filter((name) =>
    name.endsWith(".td"),
  );
  const expected = files.map((name) => readFileSync(inProject("web/examples", name), "utf8"));
  expect(texts.sort()).toEqual(expected.sort());
});

test("selecting a record or a field drives Graph and Sharing, and outlives edits", async () => {
  const app = await open({ text: "def op; def A { dag D = (op 1, 1); int N = 1; }\n7\n" });
  await expect.poll(app.figures).toEqual(["5", "3"]);
  await app.row("def A").click();
  await expect.poll(app.figures).toEqual(["4", "2"]);
  await app.row("dag D").click();
  await expect.poll(app.nodes).toEqual(["dag op", "int 1, used 2 times"]);

  await app.paste("def op; def First; def A { int N = 1; dag D = (op 1, 2); }");
  await expect.poll(app.nodes).toEqual(["dag op", "int 1", "int 2"]);
  await app.graph.getByRole("button", { name: "A.D" }).click();
  await expect.poll(app.figures).toEqual(["4", "3"]);

  await app.row("def A").click();
  await app.paste("def B { int N = 9; }");
  await expect.poll(app.nodes).toEqual(["int 9"]);
  await eventually(app.graph).toContain("All results");
});

test("a class shows what is waiting to fold", async () => {
  const app = await open({ text: "class C<int n> { int V = !add(n, !mul(2, 3)); }" });
  await expect.poll(app.rows).toContain("int V = !add(C:n, 6)");
  await eventually(app.graph.locator(".node title")).toMatch(/!add, waiting to fold/);
});

test("markup in a program stays text everywhere", async () => {
  const markup = "<img src=x onerror=f()>";
  const app = await open({
    text: `def "${markup}" { string S = "${markup}"; }\ndump "${markup}"; assert 0, "${markup}";`,
  });
  await app.row("string S").click();
  for (const place of [app.result, app.graph, app.sharing, app.problems]) {
    await eventually(place).toContain(markup);
  }
  await app.button("Examples").click();
  await eventually(app.page.getByRole("list", { name: "Drafts" })).toContain(markup);
  expect(await app.page.locator("img[src=x]").count()).toBe(0);
});
