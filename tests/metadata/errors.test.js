// errors/CODE.ll shows a diagnostic code, and errors/CODE.err is what is reported.
// `npx vitest run tests/metadata/errors --update` writes those afresh.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/lib/paths.js";
import { printed, useLab } from "../support/lab.js";
import { runInShell } from "../support/shell.js";
import { assembler, hasJudge, withoutJudge } from "./judge.js";

const run = useLab("metadata");
const inErrors = (name) => inProject("tests/metadata/errors", name);
const codes = readdirSync(inErrors(""))
  .filter((name) => name.endsWith(".ll"))
  .map((name) => name.slice(0, -3));
const textOf = (code) => readFileSync(inErrors(`${code}.ll`), "utf8");
const codesIn = (engine) => engine.allProblems().map(({ code }) => code);

test.for(codes)("%s", async (code) => {
  const engine = run(textOf(code));
  expect(codesIn(engine)).toContain(code);
  const report = engine.allProblems().map((_, index) => engine.problemText(index));
  await expect(report.join("")).toMatchFileSnapshot(inErrors(`${code}.err`));
});

test("llvm-as also complains of each", async ({ skip }) => {
  skip(!hasJudge, withoutJudge);
  for (const code of codes) {
    const { stderr } = await runInShell([assembler, "--disable-output"], textOf(code));
    expect(stderr, code).not.toBe("");
  }
});

const pastLimits = {
  "limit-string": () => `!0 = !{!"${"x".repeat(2 ** 25 + 1)}"}`,
  "limit-elements": () => `!0 = !DIExpression(${"0,".repeat(5_000_000)}0)`,
};

test.for(Object.keys(pastLimits))("%s", (code) => {
  expect(codesIn(run(pastLimits[code]()))).toEqual([code]);
});

test("every code has an example", () => {
  const reported = /(?:(?:abandon|error|fail)\(|LimitReached\{|Severity::\w+,)\s*"([a-z-]+)"/g;
  const inSource = readdirSync(inProject("core/metadata"))
    .map((name) => readFileSync(inProject("core/metadata", name), "utf8"))
    .flatMap((text) => Array.from(text.matchAll(reported), ([, code]) => code));
  expect(new Set(inSource)).toEqual(new Set([...codes, ...Object.keys(pastLimits)]));
});

test("a broken definition spoils neither its users nor what follows it", () => {
  const engine = run('!named = !{!0, !2}\n!0 = !{!1}\n!1 = !{oops}\n!2 = !{!"kept"}');
  expect(codesIn(engine)).toEqual(["expected-token"]);
  expect(printed(engine)).toContain('!{!"kept"}');
});

test.for([1, 4_294_967_294])("the name !%i is defined once, and must be", (name) => {
  const use = `!named = !{!${name}}\n`;
  const definition = `!${name} = !{}\n`;
  const reported = [0, 1, 2].map((count) => codesIn(run(use + definition.repeat(count))));
  expect(reported).toEqual([["undefined-node"], [], ["redefined-node"]]);
});

test("a text that is cut anywhere is read to its end", () => {
  const text = readFileSync(inProject("tests/metadata/cases/older-forms.ll"), "utf8");
  for (let end = 0; end < text.length; end++) {
    expect(printed(run(text.slice(0, end)))).toMatch(/^; (no|\d)/);
  }
});
