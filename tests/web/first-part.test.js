import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, expect, test, vi } from "vitest";
import { inProject } from "../../scripts/lib/paths.js";
import { engine, load } from "../../web/engine/instance";
import { fileQuestions } from "../../web/files/questions";
import { resultQuestions } from "../../web/result/questions";

beforeAll(async () => {
  vi.stubGlobal("fetch", async (url) => new Response(readFileSync(url)));
  await load();
});

const setup = { main: "main.td", includeFolders: [], libraryFolders: [], macros: [], switches: [] };
const switches = { withIncluded: true, hidesDefaults: true, madeIn: "", madeAtUtf16: 0 };
const list = { filter: "", only: "", opened: [], closed: [], ...switches };
const request = { list, first: 0, count: 64, document: 0 };

test("the first part of the engine alone runs and lists every golden file", () => {
  const paths = readdirSync(inProject("tests/golden"), { recursive: true }).filter((path) =>
    path.endsWith(".td"),
  );
  let rowCount = 0;
  for (const [index, path] of paths.entries()) {
    const texts = new Map([["main.td", readFileSync(inProject("tests/golden", path), "utf8")]]);
    const changes = index % 2 ? { texts } : { setup, texts, shelf: new Map() };
    const { rows } = fileQuestions.start(changes, 50_000, request).outcome;
    rowCount += rows.rowCount;
    const item = rows.rows.at(-1)?.item ?? "";
    resultQuestions.rows({ ...request, comparison: { left: item, right: item, withEqual: true } });
    resultQuestions.rows({
      ...request,
      list: { ...list, filter: "a x=1", madeIn: "main.td", madeAtUtf16: 99 },
    });
    fileQuestions.includesIn([...texts.values()]);
  }
  expect(rowCount).toBeGreaterThan(paths.length);
  expect(() => engine.pools()).toThrow("the rest of its code has not been loaded");
});
