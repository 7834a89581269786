// The Metadata lab through the native command.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/lib/paths.js";
import { builds } from "../support/programs.js";
import { runInShell } from "../support/shell.js";
import { hasJudge, judge, withoutJudge } from "./judge.js";
import { shapes } from "./large.js";

async function dagfold(words, input = "") {
  const { status, stdout, stderr } = await runInShell([...builds.native, ...words], input);
  expect([status, stderr]).toEqual([0, ""]);
  return stdout;
}
const onText = (input, ...flags) => dagfold(["--lab", "metadata", ...flags], input);

const sharedCases = inProject("../shared/cases/metadata");

test("in the shared case, the distinct node waits and the twins merge", async ({ skip }) => {
  skip(!existsSync(sharedCases), "../shared is absent");
  const { order } = JSON.parse(await dagfold(["--dump-json", `${sharedCases}/distinct-waits.ll`]));
  expect(order.map(({ kind, distinct, text }) => (kind === "string" ? text : distinct))).toEqual([
    ...["after", "inner", "twin"],
    ...[true, false, false],
  ]);
});

test("every shared case has LLVM's ids", async ({ skip }) => {
  skip(!existsSync(sharedCases), "../shared is absent");
  skip(!hasJudge, withoutJudge);
  for (const name of readdirSync(sharedCases)) {
    const { mismatch } = await judge(readFileSync(`${sharedCases}/${name}`, "utf8"));
    expect(mismatch, name).toBeUndefined();
  }
});

test("the manual's example prints what the manual says", async () => {
  const manual = readFileSync(inProject("docs/metadata.md"), "utf8");
  const [, input, output] = /```llvm\n(.*?)```\s+```\n(.*?)```/s.exec(manual);
  expect(await onText(input)).toBe(output);
});

test.for([
  ["!1", "!1 = #2"],
  ["#2", "!1 = #2"],
  ["#1", "i32 7 = #1"],
  ["@g#3", '!"only g" = #3'],
])("--explain %s finds its line", async ([name, heading]) => {
  const told = await dagfold(["--explain", name, inProject("web/labs/metadata/owners.ll")]);
  expect(told.split("\n")[0]).toBe(heading);
});

test("an edge has the number of its operand, counting those that are null", async () => {
  const text = "!n = !{!0}\n!0 = !{!1, null, !2}\n!1 = !{}\n!2 = !DISubroutineType(types: !1)";
  const labels = (await onText(text, "--dot")).match(/(?<=-> n\d \[label=")[^"]*/g);
  expect(labels).toEqual(["0", "2", "5:types"]);
});

const optimised = readFileSync(inProject("web/labs/metadata/optimised.ll"), "utf8");

test.for([
  ["a byte order mark", `\uFEFF${optimised}`],
  ["CRLF", optimised.replaceAll("\n", "\r\n")],
  ["CR", optimised.replaceAll("\n", "\r")],
  ["no last line ending", optimised.trimEnd()],
  ["indented lines", optimised.replaceAll("\n", "\n\t  ")],
])("%s changes nothing", async ([, saved]) => {
  expect(await onText(saved)).toBe(await onText(optimised));
});

test.for(Object.keys(shapes))("100,000 nodes: %s", async (shape) => {
  const { text, figures } = shapes[shape](100_000);
  expect(JSON.parse(await onText(text, "--stats"))).toMatchObject(figures);
});
