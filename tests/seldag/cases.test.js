// Each file in cases/ states its answer in comment lines. docs/testing.md lists their forms.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { inProject } from "../../scripts/lib/paths.js";
import { printed, useLab } from "../support/lab.js";
import { dagfold } from "./support.js";

const run = useLab("seldag");
const folder = inProject("tests/seldag/cases");

describe.for(readdirSync(folder))("%s", (name) => {
  const text = readFileSync(`${folder}/${name}`, "utf8");

  test("gives its answer, natively and in the page's module", async () => {
    const { status, stdout } = await dagfold(text);
    expect([status, printed(run(text))]).toEqual([0, stdout]);
    const stats = JSON.parse((await dagfold(text, "--stats")).stdout);
    const claims = [...text.matchAll(/^\/\/ (prints|stats): (.*)$/gm)];
    expect(claims).not.toHaveLength(0);
    for (const [, kind, claim] of claims) {
      const [key] = claim.split(" ");
      if (kind === "prints") expect(stdout).toContain(claim);
      else expect(`${key} ${stats[key]}`).toBe(claim);
    }
  });

  test.for([
    ["a byte order mark", `\ufeff${text}`],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["no last line ending", text.trimEnd()],
    ["blanks at the ends of lines", text.replaceAll("\n", " \t\n")],
    ["hard spaces from a web page", text.replaceAll(/^ +/gm, "\u00a0\u00a0")],
    ["the marks of a quoted reply", text.replaceAll(/^/gm, "> ")],
    ["a Markdown fence", `\`\`\`\n${text}\`\`\`\n`],
  ])("is the same with %s", ([, variant]) => {
    const outcomeOf = (engine) => [printed(engine), engine.summary().problems.length];
    expect(outcomeOf(run(variant))).toEqual(outcomeOf(run(text)));
  });

  test("reads back from its result", () => {
    const result = printed(run(text));
    expect(printed(run(result, ["no-folding", "no-merging"]))).toBe(result);
  });
});
