import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { EditorState } from "@codemirror/state";
import fc from "fast-check";
import { expect, test } from "vitest";
import { makePacks } from "../../scripts/lib/packs.js";
import { editorRange, fileOffset, fileText, splitEndings } from "../../web/editor/endings.ts";
import { findIncluder, inferMain, likelyMains } from "../../web/files/mains.ts";
import { isFileName, normalise } from "../../web/files/paths.ts";
import { includeRoots, inferFolders } from "../../web/files/search.ts";
import { makeFolder } from "../browser/workspace.js";

function stateOf(text) {
  const { doc, extension } = splitEndings(text);
  return EditorState.create({ doc, extensions: extension });
}

test("an edit changes no byte outside itself, and offsets go there and back", () => {
  const texts = fc.string({ unit: fc.constantFrom("a", "é", "\n", "\r\n", "\r", "\uFEFF") });
  const property = fc.property(texts, fc.nat(), fc.nat(), (text, start, length) => {
    const state = stateOf(text);
    expect(fileText(state)).toBe(text);
    const from = start % (state.doc.length + 1);
    const to = from + (length % (state.doc.length - from + 1));
    const [utf16Begin, utf16End] = [fileOffset(state, from), fileOffset(state, to)];
    expect(editorRange(state, { utf16Begin, utf16End })).toEqual({ from, to });
    const edited = state.update({ changes: { from, to, insert: "new" } }).state;
    expect(fileText(edited)).toBe(`${text.slice(0, utf16Begin)}new${text.slice(utf16End)}`);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.for([
  ["a\r\nb\r\nc\n", "\r\n"],
  ["a\r\nb\nc\n", "\n"],
  ["a", "\n"],
])("a new line in %j ends as most of its lines do", ([text, ending]) => {
  const { state } = stateOf(text).update({ changes: { from: 0, insert: "x\n" } });
  expect(fileText(state)).toBe(`x${ending}${text}`);
});

test.for([
  ["a/./b//../c.td", "a/c.td", true],
  ["a/../../c.td", "../c.td", false],
  ["/etc/c.td", "/etc/c.td", false],
  ["a/..", "", false],
  ["..c.td", "..c.td", true],
])("%s is %j", ([path, normal, namesAFile]) => {
  expect([normalise(path), isFileName(normal)]).toEqual([normal, namesAFile]);
});

test("includes are sought beside the file, then in the nearest include folder", () => {
  const roots = includeRoots([
    "clang/include/clang/A.td",
    "mlir/include/mlir/B.td",
    "mlir/examples/toy/Ch2/include/toy/Ops.td",
    "mlir/examples/toy/Ch3/include/toy/Ops.td",
  ]);
  expect(inferFolders("mlir/examples/toy/Ch3/mlir/Combine.td", roots).slice(0, 5)).toEqual([
    "mlir/examples/toy/Ch3/mlir",
    "mlir/examples/toy/Ch3/include",
    "mlir/include",
    "clang/include",
    "mlir/examples/toy/Ch3",
  ]);
});

test("a back end is known by its names, with no file read", async () => {
  const paths = ["PPCInstrInfo.td", "PPC.td", "P9InstrResources.td"];
  expect(likelyMains(paths, "PowerPC")).toEqual(["PPC.td"]);
  expect(await inferMain(paths, "PowerPC", () => expect.unreachable())).toBe("PPC.td");
});

test("otherwise the outermost file is the main one, cycles or not", async () => {
  const includes = {
    "t/a.td": ["sub/b.td"],
    "t/sub/b.td": ["a.td"],
    "t/mid.td": ["a.td"],
    "t/top.td": ["mid.td"],
    "t/lone.td": [],
  };
  const [paths, scan] = [Object.keys(includes), async (some) => some.map((path) => includes[path])];
  expect(await inferMain(paths, "", scan)).toBe("t/top.td");
  expect(await findIncluder("t/sub/b.td", paths, [], scan)).toBe("t/top.td");
  expect(await findIncluder("t/lone.td", paths, [], scan)).toBeUndefined();
});

test("a pack follows links and comes with its licence, and a missing one is reported", () => {
  const folder = makeFolder("llvm", { "real/IR/A.td": "é", "real/IR/A.h": "", LICENSE: "Terms" });
  mkdirSync(join(folder, "include"));
  symlinkSync("../real", join(folder, "include/llvm"));
  const installation = {
    version: "22.1.0",
    includeFolder: join(folder, "include"),
    licenceFiles: [join(folder, "LICENSE")],
  };
  const { files, warnings } = makePacks(installation);
  const { llvm, mlir } = JSON.parse(files.get("packs/index.json"));
  expect(gunzipSync(files.get(`packs/${llvm.file}`)).toString()).toBe('[["llvm/IR/A.td",2]]\né');
  expect([llvm.version, mlir, files.get("licenses/llvm.txt")]).toEqual([
    "22.1.0",
    undefined,
    "Terms",
  ]);
  expect(warnings).toEqual([expect.stringContaining("no MLIR pack")]);

  for (const unfit of [
    undefined,
    { ...installation, version: "17.0.6" },
    { ...installation, licenceFiles: [join(folder, "none")] },
  ]) {
    const made = makePacks(unfit);
    expect([[...made.files], made.warnings.length]).toEqual([[["packs/index.json", "{}"]], 2]);
  }
});
