// errors/CODE.td and errors/CODE--VARIANT.td show a diagnostic code. This checks that no code lacks
// one; tests/unit/goldens_test.cpp, that each file raises the code that it is named after.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/lib/paths.js";
import { goldenFiles } from "./files.js";

const hyphenated = /"([a-z]+(?:-[a-z]+)+)"/g;
const reported =
  /(?:(?:abandon|error|fail|refuse)\((?:draft,)?|LimitReached\{|Severity::\w+,|\.code =)\s*"([a-z]+)"/g;

/** The other labs test their own. */
function codesInCore() {
  return readdirSync(inProject("core"), { recursive: true })
    .filter((name) => /^(cli|inspect|intern|source|tablegen)\/.*\.(cpp|h)$/.test(name))
    .map((name) => readFileSync(inProject("core", name), "utf8").replaceAll(/^\s*\/\/.*/gm, ""))
    .flatMap((text) => [...text.matchAll(hyphenated), ...text.matchAll(reported)])
    .map(([, code]) => code);
}

test("every diagnostic code has an error golden, and every error golden a code", () => {
  const shown = goldenFiles("errors").map(({ name }) => name.replace(/(--.*)?\.td$/, ""));
  expect(new Set(shown)).toEqual(new Set(codesInCore()));
});
