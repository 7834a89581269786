import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { decodeLink } from "../../web/links/codec.ts";
import { eventually, useSite } from "./harness.js";
import { makeFolder, withFiles } from "./workspace.js";

const openSite = useSite();
const open = async (options) => withFiles(await openSite(options));

const toy = "llvm/lib/Target/Toy";
const checkout = {
  "llvm/include/llvm/Target/Target.td": "class Instruction { int Version = 17; }",
  [`${toy}/Toy.td`]: 'include "llvm/Target/Target.td"\ninclude "ToyInstrInfo.td"\nADD.Version',
  [`${toy}/ToyInstrInfo.td`]: "def ADD : Instruction;",
  "llvm/lib/Target/Other/Other.td": "def Secret;\n2",
  "llvm/lib/Target/Other/OtherInstrInfo.td": "",
};

async function openCheckout(options) {
  const app = await open(options);
  const path = makeFolder("llvm-project", checkout);
  await app.pick(() => app.inFiles("Open a folder…"), path);
  await expect.poll(app.rows).toContain("17");
  return { ...app, path };
}

test("files are made, closed, renamed, downloaded and deleted, and survive a reload", async () => {
  const app = await open({ text: 'include "lib/a.td"\nA.N' });
  await app.button("Create it").click();
  await app.paste("def A { int N = 1; }");
  await expect.poll(app.rows).toContain("1");
  await app.paste("def A { int N = 2; }");
  await app.tab("main.td").click();
  await app.tab("a.td").click();
  await app.source.press("ControlOrMeta+z");
  await expect.poll(app.rows).not.toContain("2");
  await app.paste("def A { int N = 3; }");

  await app.button("Close a.td").click();
  await app.page.reload();
  await expect.poll(app.rows).toContain("3");
  await expect.poll(app.tabs).toEqual(["main.td"]);

  await app.inFiles("Rename a.td");
  await app.field("Name").fill("main.td");
  await app.button("Rename").click();
  await eventually(app.page.getByRole("alert")).toContain("There is a file main.td already");
  await app.field("Name").fill("other/lib/a.td");
  await app.button("Rename").click();
  const { bytes } = await app.downloaded(() => app.button("Download all").click());
  expect(strFromU8(unzipSync(bytes)["other/lib/a.td"])).toBe("def A { int N = 3; }");
  await eventually(app.problems).toContain("cannot find the file 'lib/a.td'");
  await app.setOptions({ "Include paths": "-I ./other/" });
  await app.problems.waitFor({ state: "detached" });

  app.page.once("dialog", (dialog) => dialog.accept());
  await app.inFiles("Delete a.td");
  await eventually(app.problems).toContain("cannot find the file 'lib/a.td'");
});

test("macros are defined, and a bad one is refused", async () => {
  const app = await open({ text: "#ifdef WIDE\n64\n#else\n32\n#endif\n" });
  await app.button("Options").click();
  await app.field("Macros").fill("WIDE=1");
  await eventually(app.page.getByRole("alert")).toContain("WIDE=1 is not a name");
  await expect.poll(app.rows).toEqual(["32"]);
  await app.field("Macros").fill("-DWIDE");
  await expect.poll(app.rows).toEqual(["64"]);
});

test("an edit keeps a file's BOM and line endings, and places allow for them", async () => {
  const text = "\uFEFF// é\r\ndef A { code C = [{a\r\nb}]; }\n!size(A.C)\r\ndef B : Lost;\r\n";
  const app = await open();
  await app.drop(join(makeFolder("files", { "dos.td": text }), "dos.td"));
  await expect.poll(app.rows).toContain("4");
  await eventually(app.source.locator(".underline")).toBe("Lost");
  await app.append("1\n");
  const file = await app.downloaded(() => app.inFiles("Download dos.td"));
  expect([file.name, file.bytes.toString()]).toEqual(["dos.td", `${text}1\r\n`]);
});

test("dropped files find their main one, a lacking one joins them, and Latin-1 is refused", async () => {
  const folder = makeFolder("files", {
    "a.td": "def A;",
    "top.td": 'include "./a.td"\ninclude "sub/b.td"\nB',
    "b.td": "def B;",
    "latin.td": Buffer.from("// caf\xe9", "latin1"),
  });
  const app = await open({ text: "def Typed;" });
  await app.drop(join(folder, "latin.td"));
  await eventually(app.notice).toContain("latin.td is not UTF-8");
  await app.drop(join(folder, "a.td"), join(folder, "top.td"));
  await eventually(app.advice).toContain("sub/b.td is not among your files");
  await app.drop(join(folder, "b.td"));
  await expect.poll(app.rows).toContain("B");

  await app.tab("a.td").click();
  await app.paste("def A : Lost;");
  await eventually(app.source.locator(".underline")).toBe("Lost");
  await app.choose("Drafts", "def Typed");
  await expect.poll(app.rows).toEqual(["def Typed"]);
});

test("a checkout runs from its own headers, and only what it read outlives a reload", async () => {
  const app = await openCheckout();
  await app.inFiles("llvm/include/llvm/Target/Target.td");
  await expect.poll(app.text).toContain("Version = 17");
  await app.paste("class Instruction { int Version = 18; }");
  await expect.poll(app.rows).toContain("18");
  await app.page.reload();
  await expect.poll(app.rows).toContain("18");
  await expect.poll(app.activeTab).toBe("Target.td");

  app.page.once("dialog", (dialog) => dialog.accept());
  await app.inFiles("Revert Target.td");
  await expect.poll(app.rows).toContain("17");
  await app.button("Run Other.td").click();
  await eventually(app.advice).toContain("Other.td has changed on disk or was not kept");
  writeFileSync(join(app.path, "llvm/lib/Target/Other/Other.td"), "3");
  await app.pick(() => app.button("Open the folder again…").click(), app.path);
  await expect.poll(app.rows).toEqual(["3"]);
});

test("a file that does not stand alone offers the one that includes it", async () => {
  const app = await openCheckout();
  await app.inFiles("Run ToyInstrInfo.td");
  await eventually(app.advice).toContain("Toy.td includes it");
  await app.button("Run Toy.td").click();
  await app.problems.waitFor({ state: "detached" });
  expect(await app.activeTab()).toBe("ToyInstrInfo.td");
});

test("a back end's folder is completed by dropping the headers", async () => {
  const app = await open();
  const path = makeFolder("llvm-project", checkout);
  await app.drop(join(path, toy));
  await eventually(app.advice).toContain("Toy lacks llvm/Target/Target.td");
  await app.drop(join(path, "llvm/include"));
  await expect.poll(app.rows).toContain("17");
  writeFileSync(join(path, toy, "ToyInstrInfo.td"), "def ADD : Instruction { let Version = 5; }");
  await app.drop(join(path, toy));
  await expect.poll(app.rows).toContain("5");
});

test("another checkout is opened by itself, with none of the first one's edits", async () => {
  const app = await openCheckout();
  await app.append("\n99");
  await expect.poll(app.rows).toContain("99");
  const target = {
    "llvm/include/llvm/Target/Target.td": "class Instruction { int Version = 18; }",
  };
  await app.drop(makeFolder("llvm-18", { ...checkout, ...target }));
  await expect.poll(app.rows).toContain("18");
  expect(await app.rows()).not.toContain("99");
});

test("a large folder asks which file to run", async () => {
  const many = Array.from({ length: 201 }, (_, number) => [`parts/${number}.td`, `${number}`]);
  const app = await open();
  await app.drop(makeFolder("big", { ...checkout, ...Object.fromEntries(many) }));
  const mains = app.page.getByRole("list", { name: "Main files" }).locator("code");
  await eventually(mains).toBe("Other.td\nToy.td\nTarget.td");
  await app.page.keyboard.type("parts 200\n");
  await expect.poll(app.rows).toEqual(["200"]);
});

test("a link holds a folder's files only when asked, and then only those in use", async () => {
  const app = await openCheckout();
  const [without, whole] = [await app.share(/^Without/), await app.share(/^With the/)];
  const [bare, full] = await Promise.all([without, whole].map((hash) => decodeLink(hash.slice(1))));
  expect([bare.files, bare.folder]).toEqual([[], { name: "llvm-project", usesPacks: false }]);
  expect(full.folder.files.map(({ name }) => name).sort()).toEqual(
    Object.keys(checkout).slice(0, 3),
  );

  const reader = await open({ fragment: whole });
  await expect.poll(reader.rows).toContain("17");
  await reader.page.goto(reader.page.url().split("#")[0] + without);
  await eventually(reader.advice).toContain("This needs the folder llvm-project");
  await reader.pick(() => reader.button("Open the folder…").click(), makeFolder("mine", checkout));
  await expect.poll(reader.rows).toContain("17");
});
