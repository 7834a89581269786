// What passes an exercise and what does not, and the command that says so.
import { expect, test } from "vitest";
import { forBothBuilds } from "../cli/workspace.js";
import links from "../web/links-v2.json";
import { answerLink, exerciseOf, linkTo, verdictsOn } from "./support.js";

/** `cases` has each answer with its verdict. */
async function expectVerdicts(parts, cases) {
  const answers = Object.keys(cases);
  const verdicts = await verdictsOn(exerciseOf(parts), answers);
  expect(Object.fromEntries(answers.map((answer, at) => [answer, verdicts[at]]))).toEqual(cases);
}

const square = exerciseOf({
  before: "// Write Square.",
  start: "class Square<int n> { int Is = n; }",
  after: "def A : Square<3>;\nSquare<4>.Is",
  requirements: [
    { kind: "value", of: "A.Is", text: "9" },
    { kind: "value", of: "Square<4>.Is", text: "16" },
  ],
});
const solution = "class Square<int n> { int Is = !mul(n, n); }";

test("a value must come from the locked lines", () =>
  expectVerdicts(square, {
    [solution]: "pass",
    [square.start]: "`A.Is` is `3`, not `9`.",
    "class Square<int n> { int Is = 9; }": "`Square<4>.Is` is `9`, not `16`.",
    "class Square<int n> { int Are = n; }": expect.stringMatching(/^There is an error: line 4: /),
    "class Square<int n> { int Is = 16; } def A { int Is = 9; } if 0 then":
      "The answer ends in the middle of a statement, which takes in the locked lines.",
    "class Square<int n> { int Is = 16; } let Is = 9 in":
      "The answer ends in the middle of a statement, which takes in the locked lines.",
    "class Square<int n> { int Is = Square<!add(n, 1)>.Is; }": expect.stringMatching(/an error/),
  }));

test("equivalent records have the same names, classes, types and values", () =>
  expectVerdicts(
    {
      before: "class C { int n = 1; }",
      start: "def A : C; def B : C { let n = 2; }",
      requirements: [{ kind: "equivalent" }],
    },
    {
      "class D<int m> : C { let n = m; } def B : D<2>; def A : D<D<1>.n>;": "pass",
      "def A : C;": "The record `B` is missing.",
      "def A : C; def B : C;": "`B.n` is `1`, not `2`.",
      "def A : C; def B { int n = 2; }": "`B` does not derive from `C`.",
      "def A : C { int m = 0; } def B : C;": "`A` has a field that the original lacks.",
      "def A : C; def B : C { let n = 2; } def E;": "The original has no record `E`.",
      "def A : C; def B : C { let n = 2; }\n7": "The number of bare expressions is 1, not 0.",
    },
  ));

test("equivalence and counts follow the DAG, not the tree", () => {
  const tower = (leaf, height) => `!foldl((pair ${leaf}), !range(${height}), t, i, (pair t, t))`;
  const counts = [
    { kind: "tree", text: "3298534883327" },
    { kind: "stored", text: "42" },
  ];
  return expectVerdicts(
    { before: "def pair;", start: tower(1, 40), requirements: [...counts, { kind: "equivalent" }] },
    {
      [tower("!sub(3, 2)", 40)]: "pass",
      [tower(2, 40)]: expect.stringMatching(/^Expression 1 is `\(pair .*…`, not `\(pair /),
      [tower(1, 2)]: "Nodes as a tree: 11, not 3298534883327.",
    },
  );
});

test("limits count only the answer's own lines", () =>
  expectVerdicts(
    {
      before: "// Not with !add.",
      requirements: [
        { kind: "avoids", text: "!add" },
        { kind: "avoids", text: "4" },
        { kind: "length", text: "12" },
        { kind: "storedAtMost", text: "1" },
        { kind: "value", text: "42" },
      ],
    },
    {
      "!sub(43,  1) // é": "Characters: 13, which is more than 12.",
      "!sub(43,  1) //": "pass",
      "!add(41, 1)": "The answer uses `!add`.",
      "[42]": "Nodes stored: 2, which is more than 1.",
      "": "There is no bare expression.",
    },
  ));

test("nothing passes an exercise that cannot be understood", async () => {
  await expectVerdicts({}, { 1: "The exercise requires nothing." });
  await expectVerdicts(
    { requirements: [{ kind: "beauty" }] },
    { 1: "The requirement `beauty` needs a newer dagfold." },
  );
});

test("a missing library fails the command, not the class", async () => {
  const exercise = { ...square, before: 'include "toy/Base.td"' };
  await expect(verdictsOn(exercise, [solution])).rejects.toThrow(
    "the exercise cannot find the file 'toy/Base.td'; name its folder with -I",
  );
});

forBothBuilds((test) => {
  test("check prints a row for each link and each file", async (space) => {
    const lenient = { ...square, requirements: [{ kind: "length", text: "999" }] };
    const whole = answerLink(square, solution);
    const bomb = linkTo({ main: "main.td", files: [], title: " ".repeat(9 << 20) });
    space.write({
      "task.txt": `${answerLink(square)}\n`,
      "class.csv": [
        `Zoë,"${answerLink(square, solution, "Zoë")}"`,
        `Bo,${answerLink(lenient, square.start, "Bo\n\u001b[2J")}`,
        `Cy,${answerLink({ ...square, after: "def A { int Is = 9; }" }, solution, "Cy")}`,
        `Di,${whole.slice(0, -3)}`,
        `Ed,${bomb}`,
      ].join("\r\n"),
      "saved.td": `\uFEFF${[square.before, solution, square.after, ""].join("\n").replaceAll("\n", "\r\n")}`,
    });
    expect(await space.run(`check task.txt class.csv saved.td ${whole}`)).toMatchObject({
      status: 1,
      stdout: `Answer       Student  Result  Reason
class.csv:1  Zoë      pass
class.csv:2  Bo  [2J  fail    \`A.Is\` is \`3\`, not \`9\`.
class.csv:3  Cy       fail    The locked lines were changed.
class.csv:4           unread  The link is damaged or was cut short.
class.csv:5           unread  The link holds more than 8 MB of text.
saved.td              pass
link 3                pass

3 of 7 passed
`,
    });
    expect((await space.run("check task.txt saved.td")).status).toBe(0);
    expect((await space.run("check saved.td saved.td")).stderr).toContain("EXERCISE must be");
  });

  test("the stored links of an exercise and its answer are still checked", async (space) => {
    const [handout, answer] = links.flatMap(({ payload, fragment }) =>
      payload.guide?.exercise ? `https://example.org/#${fragment}` : [],
    );
    expect((await space.run(`check ${handout} ${handout} ${answer}`)).stdout).toMatch(
      /link 1 +fail +Operations: 3, which is more than 2.\nlink 2 +Zoë +pass\n/,
    );
  });

  test("an answer includes only the exercise's files and the libraries", async (space) => {
    const files = [{ name: "given.td", text: "defvar n = 1;" }];
    const exercise = exerciseOf({ files, requirements: [{ kind: "value", text: "1" }] });
    const names = ["given.td", "known.td", "private.td", "../private.td", space.path("private.td")];
    space.write({
      "lib/known.td": files[0].text,
      "private.td": files[0].text,
      "all.txt": names.map((name) => answerLink(exercise, `include "${name}"\nn`)).join("\n"),
    });
    const { stdout } = await space.run(`check -I lib ${answerLink(exercise)} all.txt`);
    expect(stdout.match(/pass\b|fail\b/g)).toEqual(["pass", "pass", "fail", "fail", "fail"]);
  });
});
