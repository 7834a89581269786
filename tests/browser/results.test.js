import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { eventually, useSite } from "./harness.js";

const open = useSite();

const machine = `class Register<int n> { int Number = n; int Size = 32; Register Alias = ?; }
def R0 : Register<0>;
def W0 : Register<0> { let Size = 64; let Alias = R0; }
class Format<bits<2> opcode> {
  bits<3> Target;
  bits<5> Word;
  let Word{4...3} = opcode;
  let Word{2...0} = Target;
}
multiclass Pair { def _a : Format<1>; def _b : Format<2> { let Target = 5; } }
defm Move : Pair;
`;
const manyRecords = readFileSync(new URL("many-records.td", import.meta.url), "utf8");
const tower = "def op;\ndef Tower { dag D = !foldl((op), !range(40), acc, i, (op acc, acc)); }";

const filter = (app, words) => app.result.getByRole("searchbox").fill(words);
const inResult = (app, name) => app.result.getByRole("button", { name });
const focused = (app) =>
  expect.poll(() => app.page.evaluate(() => document.activeElement.textContent));

function reference(text, flag) {
  const cwd = mkdtempSync(join(tmpdir(), "dagfold-"));
  try {
    writeFileSync(join(cwd, "main.td"), text);
    return execFileSync("llvm-tblgen-22", [flag, "main.td"], {
      cwd,
      encoding: "utf8",
      maxBuffer: 1e8,
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

async function downloaded(app) {
  const [download] = await Promise.all([
    app.page.waitForEvent("download"),
    app.button("Download").click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

test("the filter and the defaults switch narrow the list, and a link keeps them", async () => {
  const app = await open({ text: machine });
  await filter(app, "Size=64");
  await expect.poll(app.rows).toEqual(["def W0 : Register", "int Size = 64"]);
  await filter(app, "name:R0");
  await app.button("Hide defaults").click();
  const narrowed = ["def R0 : Register", "int Number = 0"];
  await expect.poll(app.rows).toEqual(narrowed);
  await eventually(app.result).toContain("2 fields hidden");

  await app.button("Share").click();
  await eventually(app.notice).toContain("Link copied");
  const link = await app.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll((await open({ fragment: new URL(link).hash })).rows).toEqual(narrowed);
});

test("included records stay out until asked for", async () => {
  const app = await open({
    text: 'include "llvm/CodeGen/ValueTypes.td"\ndef A { ValueType T = i32; }',
  });
  await expect.poll(app.rows).toEqual(["def A", "ValueType T = i32"]);
  await filter(app, "name:nxv16f32 Size=");
  await eventually(app.result).toContain("Nothing of your own matches");
  await inResult(app, /\d+ included/).click();
  await expect.poll(app.rows).toContain("int Size = 512");
});

test("the keyboard walks the list, follows references and comes back", async () => {
  const app = await open({ text: machine });
  const press = async (...keys) => {
    for (const key of keys) await app.page.keyboard.press(key);
  };
  await filter(app, "W0");
  await expect.poll(app.rows).toHaveLength(4);
  await app.result.getByRole("treeitem").first().focus();
  await press("ArrowLeft");
  await expect.poll(app.rows).toHaveLength(1);
  await press("ArrowRight");
  await expect.poll(app.rows).toHaveLength(4);
  await press("End");
  await focused(app).toContain("Alias = R0");
  await press("Enter");
  await app.button("R0").waitFor();
  await press("Tab", "Enter");
  await focused(app).toContain("def R0");
  await app.button("Register").click();
  await expect.poll(app.rows).toContain("int Number = Register:n");
  await eventually(app.result.getByRole("navigation")).toMatch(/All results.*R0.*Register/);

  await app.button("Back").click();
  await focused(app).toContain("def R0");
  await press("Backspace");
  await focused(app).toContain("Alias = R0");
  expect(await app.result.getByRole("searchbox").inputValue()).toBe("W0");
  await eventually(app.result.getByRole("treeitem", { selected: true })).toContain("Alias");
});

test("a bits field is laid out with labels, and one bit can be selected", async () => {
  const app = await open({ text: machine });
  await filter(app, "Move_b Word");
  await app.row("Word = { 1, 0, 1, 0, 1 }").click();
  const bits = app.result.getByRole("listbox", { name: "Bits of Move_b.Word" });
  await eventually(bits.getByRole("group")).toBe("10opcode\n101Target");
  await eventually(app.result).toContain("0x15 = 21");
  await bits.getByRole("option", { name: "Bit 3: 0" }).click();
  await app.page.keyboard.press("ArrowRight");
  await bits.getByRole("option", { name: "Bit 2: 1", selected: true }).waitFor();
  await eventually(app.graph).toContain("Move_b.Word{2}");
  await eventually(app.result).toContain("Bits 2 to 0, Target in class Format, 0x5 = 5");
});

test("two records are compared, and the comparison follows edits", async () => {
  const app = await open({ text: machine });
  await filter(app, "0");
  await app.row("def R0").click();
  await app.button("Compare").click();
  await app.row("def W0").click();
  const table = app.result.getByRole("tree", { name: "Comparison" });
  await eventually(table.locator(".pair-side")).toBe("R0 : Register\nW0 : Register\n32\n64\n?\nR0");
  await app.paste(machine.replace("64", "32"));
  await eventually(app.result).toContain("1 field differs");
  await app.button("Equal fields").click();
  await eventually(table).toContain("int Number");
  await app.button("Back").click();
  await expect.poll(app.rows).toContain("def W0 : Register");
});

test("what an edit changed is marked, but not what opening a document did", async () => {
  const app = await open({ text: "def A { int x = 1; int y = 1; } def B; def Gone;" });
  await app.row("def Gone").waitFor();
  await app.paste("def A { int x = 2; int y = 1; } def B; def New;");
  const marked = app.result.locator(".row[data-change] .row-text");
  await eventually(marked).toBe("def A\nint x = 2\ndef New");
  await eventually(app.result).toMatch(/was 1.*1 new 1 changed.*Gone removed/);
  await inResult(app, "1 new 1 changed").click();
  await expect.poll(app.rows).not.toContain("def B");
  await app.choose("Examples", /^Fold/);
  await app.row("42").waitFor();
  expect(await marked.count()).toBe(0);
});

test("the cursor on a def or defm shows the records that it made", async () => {
  const app = await open({
    text: `${machine}foreach i = 0...99 in def Filler#i;\ndefm Last : Pair;`,
  });
  await eventually(app.result).toContain("defm on line 13 made 2 records");
  await eventually(app.result.locator('[data-made="true"] b')).toBe("Last_a\nLast_b");
  await inResult(app, "made 2 records").click();
  await app.source.getByText("Target", { exact: false }).last().click();
  await app.source.press("End");
  for (let key = 0; key < 4; key++) await app.source.press("ArrowLeft");
  await eventually(app.result.locator(".is-record b")).toBe("Move_b\nLast_b");
  await app.source.press("ControlOrMeta+Home");
  await eventually(app.result).toContain("Put the cursor on a def or defm");
});

test("a list scrolls to the selection, and names the record at its top", async () => {
  const app = await open({ text: "foreach i = 0...99 in def R#i { int N = i; }\n" });
  await filter(app, "R77");
  await app.row("int N = 77").click();
  await filter(app, "");
  await app.row("def R78").waitFor();
  await eventually(app.result.locator(".rows-owner")).toBe("R77");
});

test("Text and JSON show, copy and download what llvm-tblgen prints", async () => {
  const text = `${machine}def "<b>é😀" { code C = [{\n  a, "b\\" }\n}]; }`;
  const app = await open({ text, viewport: { width: 1280, height: 8000 } });
  for (const [name, flag] of [
    ["Text", "--print-records"],
    ["JSON", "--dump-json"],
  ]) {
    const expected = reference(text, flag);
    await app.button(name).click();
    await eventually(app.result.getByRole("article")).toBe(expected);
    expect(await downloaded(app)).toBe(expected);
    await app.button("Copy").click();
    await expect.poll(() => app.page.evaluate(() => navigator.clipboard.readText())).toBe(expected);
  }
});

test("a long printout shows its start and downloads whole", async () => {
  const text = 'foreach i = 0...99 in def R#i { string S = !interleave(!range(20000), ","); }';
  const app = await open({ text });
  await app.button("Text").click();
  await eventually(app.result).toContain("This is the first 8.0 MB");
  expect(await app.button("Copy").isDisabled()).toBe(true);
  expect((await downloaded(app)) === reference(text, "--print-records")).toBe(true);
});

test("a tree of trillions of nodes names its parts, expands, and is not printed", async () => {
  const app = await open({ text: tower });
  await app.row("dag D = (op %1, %1)").click();
  await eventually(app.result).toContain("%8 = (op %9, %9)");
  await app.button("%1").first().click();
  await app.button("%2").first().click();
  await expect.poll(app.rows).toContain("dag D = (op %1(op %2(op %3, %3), %2), %1)");
  await app.button("30 more").click();
  await app.button("14 more").click();
  await eventually(app.result).toContain("%38 = (op (op (op), (op)), (op (op), (op)))");
  await app.button("JSON").click();
  await eventually(app.result).toContain("would pass the output limit");

  await app.button("List").click();
  await app.paste("!range(5000)");
  await app.row("[0, 1, 2").click();
  await inResult(app, "… more").click();
  await eventually(app.result).toContain(", 1000, ");
});

test("the focus survives a jump through 30,000 records", async () => {
  const app = await open({ text: manyRecords });
  await app.row("def R0_1 :").click();
  await app.page.keyboard.press("End");
  await focused(app).toContain("class Register");
  await app.page.mouse.wheel(0, -10_000_000);
  await app.row("def R0_1 :").waitFor();
  await app.page.keyboard.press("ArrowUp");
  await focused(app).toContain("def R299_99");
});
