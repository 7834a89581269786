import { expect, test } from "vitest";
import { projectOf } from "../../web/files/project.ts";
import { encodeLink } from "../../web/links/codec.ts";
import { eventually, useSite } from "./harness.js";
import { needPack } from "./packs.js";
import { withFiles } from "./workspace.js";

const openSite = useSite();

// Its byte order mark, line endings and emoji make the engine's offsets differ from the editor's.
const library = [
  "\uFEFF// A register 😀, <b>of any width</b>.",
  "class Reg<int number> {",
  "  int Num = number;",
  "}",
  "multiclass Pair<int n> { def lo : Reg<n>; def hi : Reg<!add(n, 1)>; }",
  "defm P : Pair<4>;",
].join("\r\n");

async function open(text, options) {
  const project = projectOf(text);
  project.files.push({ name: "lib/regs.td", text: library });
  const app = withFiles(await openSite({ fragment: `#${await encodeLink(project)}`, ...options }));
  const { page } = app;
  await app.append("");
  const offers = page.getByRole("listbox", { name: "Completions" });
  const first = page.locator(".offers:not([class*=disabled]) [aria-selected] .cm-completionLabel");
  return {
    ...app,
    offers,
    card: page.getByRole("region", { name: "Description" }),
    references: page.getByRole("region", { name: "References" }),
    signature: page.getByRole("status", { name: "Signature" }),
    type: (keys) => page.keyboard.type(keys),
    key: (key) => page.keyboard.press(key),
    selected: () => page.evaluate(() => getSelection().toString()),
    /** Types until `label` is the first offer, and presses a key. */
    async complete(keys, label, key = "Tab") {
      await page.keyboard.type(keys);
      await eventually(first).toBe(label);
      // A list that has only just opened lets keys pass.
      await page.waitForTimeout(100);
      await page.keyboard.press(key);
    },
    /** The middle of the first place where the editor shows this text. */
    pointOf: (wanted) =>
      app.source.evaluate((element, text) => {
        const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
        while (!walker.nextNode().data.includes(text));
        const range = new Range();
        const start = walker.currentNode.data.indexOf(text);
        range.setStart(walker.currentNode, start);
        range.setEnd(walker.currentNode, start + text.length);
        const { x, y, width, height } = range.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      }, wanted),
  };
}

const included = 'include "lib/regs.td"\n';

test("a dialect is written against OpBase.td by completion, and a trait is explained", async ({
  skip,
}) => {
  needPack(skip, "mlir");
  const app = await open("");
  await app.complete("incl", "include");
  await app.complete(' "ml', "mlir/");
  await app.complete("IR", "IR/");
  await app.complete("OpBa", "OpBase.td", "Enter");
  await app.complete("\ndef Toy : Dialec", "Dialect", "Enter");
  await app.complete(" { let nam", "name");
  await app.complete(' = "toy"; }\nclass ToyOp<string word, list<Trai', "Trait");
  await app.type("> more> : Op<");
  await eventually(app.signature.locator("mark")).toBe("Dialect dialect");
  await app.complete("To", "Toy");
  await app.complete(", wor", "word");
  await app.complete(", !listcon", "!listconcat");
  await app.complete("(more, [Commut", "Commutative");
  await app.complete("])>;\ndef AddOp : Toy", "ToyOp");
  await app.complete('<"add", []> { let argu', "arguments");
  await app.type(" = (ins I32:$a, I32:$b); }");
  await eventually(app.result).toContain("2 records");
  expect(await app.problems.count()).toBe(0);

  await app.result.getByRole("searchbox").fill("name:AddOp traits=");
  await app.row("traits = [Commutative]").click();
  await eventually(app.why).toContain("!listconcat(more, [Commutative])");
  await eventually(app.why).toContain("argument to ToyOp");
}, 60_000);

test("completion stays out of the way of Enter and Tab", async () => {
  const app = await open(`${included}defvar xs = 1;\n`);
  // Any name may stand in a value, and a whole name needs no completing.
  await app.complete("(op x", "xs", "Enter");
  await app.complete(")\ndef A : Reg", "Reg", "Enter");
  await app.complete("<Phi.", "Num");
  await app.type(">;");
  await app.key("Control+Space");
  await app.offers.waitFor();
  await app.key("Escape");
  await app.key("Tab");
  expect(await app.source.evaluate((element) => element === document.activeElement)).toBe(false);
  expect(await app.text()).toBe(`${included}defvar xs = 1;\n(op x\n)\ndef A : Reg\n<Phi.Num>;`);
});

test("offers stay in view when a problem takes room from the editor", async () => {
  const app = await open(`${included}${"\n".repeat(60)}`);
  await app.type("def A : Re");
  await app.problems.waitFor();
  await app.offers.waitFor();
  await expect.poll(async () => (await app.offers.boundingBox()).y).toBeGreaterThan(0);
});

test("a name is described, and leads to its definition and its references", async () => {
  const app = await open(`${included}def A : Reg<3> { int n = !mul(Num, 2); }\nPhi`);
  const { page, card } = app;
  await page.mouse.move(...(await app.pointOf("!mul")));
  await eventually(card).toContain("Multiplies integers");
  await eventually(card.getByRole("list", { name: "Value" })).toBe("6");

  await app.key("ControlOrMeta+i");
  await eventually(card.filter({ hasText: "def Phi : Reg" })).toContain("from regs.td:5");
  await app.key("F12");
  await expect.poll(app.selected).toBe("defm P");
  expect(await app.activeTab()).toContain("regs.td");

  await app.tab("main.td").click();
  await page.mouse.move(...(await app.pointOf("Reg")));
  await eventually(card).toContain("A register 😀, <b>of any width</b>.");
  await card.getByRole("button", { name: "Definition" }).click();
  await expect.poll(app.selected).toBe("Reg");

  await page.mouse.click(...(await app.pointOf("Num")));
  await app.key("Shift+F12");
  await eventually(app.references).toContain("2 references to Num");
  await app.key("ArrowDown");
  await app.key("Enter");
  await expect.poll(app.activeTab).toContain("main.td");
  await expect.poll(app.selected).toBe("Num");

  await page.keyboard.down("ControlOrMeta");
  await page.mouse.click(...(await app.pointOf("lib/regs")));
  await page.keyboard.up("ControlOrMeta");
  await expect.poll(app.activeTab).toContain("regs.td");
});

test("a tap shows what hovering does", async () => {
  const phone = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };
  const app = await open(`${included}Phi.Num`, phone);
  await app.page.touchscreen.tap(...(await app.pointOf("Num")));
  await eventually(app.card).toContain("field of Reg");
  await eventually(app.card.getByRole("list", { name: "Value" })).toBe("5");
  await app.card.getByRole("button", { name: "References" }).tap();
  await eventually(app.references).toContain("2 references");
});

test("a dag of numbers gets a hint with a fix, and a pattern gets none", async () => {
  const app = await open("(add x, 2)\n(mul (add 1, 2), 4)");
  await eventually(app.source.locator(".hint")).toBe("A dag is data; !mul computes. Use !mul");
  await app.button("Use !mul").click();
  await expect.poll(app.rows).toEqual(["(add x, 2)", "12"]);
  expect(await app.source.locator(".hint").count()).toBe(0);
});

test("text is folded, searched and commented out", async () => {
  const app = await open('if 1 then {\ndef A { string s = "}"; }\n}\ndef B;');
  await app.key("ControlOrMeta+/");
  await eventually(app.source).toContain("// def B;");
  await app.key("ControlOrMeta+Home");
  await app.key("Control+Shift+BracketLeft");
  await eventually(app.source).toBe("if 1 then {…}// def B;");
  await app.key("ControlOrMeta+f");
  await app.type("string");
  await app.key("Enter");
  await eventually(app.source.locator(".cm-searchMatch-selected")).toBe("string");
});
