import { expect, test } from "vitest";
import { printed, useLab } from "../support/lab.js";
import { generateScript } from "./generator.js";

const run = useLab("seldag");
const seeds = Number(process.env.SCRIPTS ?? 300);

test("whatever is asked or refused, the graph stays well typed, acyclic and without twins", () => {
  const seen = new Set();
  for (let seed = 0; seed < seeds; seed++) {
    const engine = run(generateScript(seed));
    const { problems, headline } = engine.summary();
    for (const { code } of problems) seen.add(code);
    if (headline.includes("merge")) seen.add("merge");
    const result = printed(engine).replaceAll(/^\/\/.*\n/gm, "");
    if (problems.length > 0 && result !== "") seen.add("a graph after an error");
    // Reading it again would report a cycle or a wrong type, merge twins, and put operands first.
    const again = run(result, ["no-folding"]);
    expect([again.summary().problems, printed(again)], `seed ${seed}`).toEqual([[], result]);
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "merge",
      "cycle",
      "type-mismatch",
      "deleted-node",
      "a graph after an error",
    ]),
  );
});
