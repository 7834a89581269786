import { expect, test } from "vitest";
import { capture } from "../../scripts/lib/process.js";
import { forBothBuilds } from "../cli/workspace.js";
import { builds } from "../support/programs.js";

const text = "x = a + b\ny = b + a\n";
const dagfold = (args, input) => capture([...builds.native, ...args.split(" ")], { input });

forBothBuilds((test) => {
  test("the extension chooses the lab, and a flag turns a switch off", async (space) => {
    space.write({ "sum.tac": text, "OTHER.TAC": text });
    expect((await space.run("OTHER.TAC")).stdout).toBe("x = a + b\ny = x\n");
    expect((await space.run("sum.tac")).stdout).toBe("x = a + b\ny = x\n");
    expect((await space.run("--no-commutativity sum.tac")).stdout).toBe(text);
  });
});

test.for([
  ["--dump-json", '{"operationsBefore":2,"operationsAfter":1,"nodes":3,"lines":[{"name":"x",'],
  ["--stats", '{"treeNodes":"6","dagNodes":3,"operationsBefore":2,"operationsAfter":1,'],
  ["--dot", 'item2 [label="y", shape=plain, style=solid];\n  item2 -> n0;'],
  ["--steps", "   y = b + a\n       ^^^^^ → %3\n"],
  ["--steps=y", "This is the line in the result.\n   y = x\n"],
  ["--explain y", "`y` becomes a label on `%3`."],
])("%s works on a block", async ([args, part]) => {
  expect(await dagfold(`--lab block ${args}`, text)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(part),
  });
});

test.for([
  ["--lab blocks", text, "--lab: blocks not in"],
  ["--no-sharing", "1", "--no-sharing: the records lab has no such switch"],
  ["--lab block -D X", text, "-D: the block lab has no such option"],
  ["--lab block --explain X", text, "the result has no line for 'X'; did you mean 'x'?"],
  ["--lab block", "x = a +", "<stdin>:1:8: error: expected"],
  ["--lab block", Buffer.from(`\ufeff${text}`, "utf16le"), "UTF-16"],
  ["--lab block", Buffer.from("x = é", "latin1"), "not UTF-8"],
])("%s fails with a message (%#)", async ([args, input, part]) => {
  const stderr = expect.stringContaining(part);
  expect(await dagfold(args, input)).toMatchObject({ status: 1, stdout: "", stderr });
});

const size = 100_000;
const lines = (make) => Array.from({ length: size }, (_, index) => make(index)).join("\n");

test.for([
  ["statements", `${lines((i) => `v${i + 1} = v${i} + a`)}\nlive v${size}`, size],
  ["parentheses", `${"(a - ".repeat(size)}b${")".repeat(size)}`, size],
  ["loads", `${"m[".repeat(size)}0${"]".repeat(size)}`, size],
  ["stores", lines((i) => `m[${i}] = m[${-1 - i}]`), 2 * size],
  ["copies in a cycle", `t = v0\n${lines((i) => `v${i} = v${i + 1}`)}\nv${size} = t`, 0],
])("100,000 %s are numbered", async ([, input, operationsAfter]) => {
  const { stdout } = await dagfold("--lab block --stats", input);
  expect(JSON.parse(stdout)).toMatchObject({ operationsAfter });
});
