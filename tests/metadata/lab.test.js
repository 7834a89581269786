// What the lab shows, through the page's module.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { inProject } from "../../scripts/lib/paths.js";
import { printed, useLab } from "../support/lab.js";
import { generate } from "./generator.js";
import { shapes } from "./large.js";

const run = useLab("metadata");
const example = (name) => readFileSync(inProject("web/labs/metadata", `${name}.ll`), "utf8");
const waits = example("waits");
const orderOf = (...input) => JSON.parse(printed(run(...input), true)).order;
const figuresOf = (engine) =>
  Object.fromEntries(engine.counts().map(({ name, value }) => [name, value]));
const everything = { item: "", field: "" };
const sentencesOf = (text) => Array.from(run(text).allSteps(everything), (step) => step.sentence);

describe("the result", () => {
  test("a distinct node waits, and twins are one node", () => {
    const entry = (kind, text, distinct = false) => ({ kind, distinct, function: null, text });
    expect(orderOf(waits)).toEqual(
      [
        entry("string", "after"),
        entry("string", "inner"),
        entry("string", "twin"),
        entry("tuple", 'distinct !{!"inner", #5, #5, #3}', true),
        entry("tuple", '!{#3, !"after"}'),
        entry("tuple", '!{!"twin"}'),
      ].map((fields, id) => ({ id, ...fields })),
    );
  });

  test("the listing has the blocks, the text's names, forward references and what is left out", () => {
    const text = `${example("owners")}!named = !{!4}\n!3 = !{!0}\n!4 = !{!5}\n!5 = !{!4}\n!6 = !{!4}`;
    expect(printed(run(text)).replaceAll(/ +/g, " ")).toMatchInlineSnapshot(`
      "; 10 bitcode ids (#N, not the !N of the text), 1 forward reference, 1 in uniqued nodes
      ; module: 5 ids
      #0 = !"both"
      #1 = i32 7
      #2 = !{#3} ; !5 = !6, forward #3
      #3 = !{#2} ; !4
      #4 = !{!"both", i32 7} ; !1
      ; function @f: 3 ids
      #5 = !"only f"
      #6 = !{!"only f", #4} ; !0
      #7 = i32 %x
      ; function @g: 2 ids
      #5 = !"only g"
      #6 = !{!"only g", #4} ; !2
      ; not written, as nothing reaches them
      !3 = !{!0}
      "
    `);
  });

  test("without delays or groups, uniqued nodes refer forward", () => {
    const text = "!n = !{!0}\n!0 = !{!1}\n!1 = distinct !{!0}";
    const forward = (switches) => figuresOf(run(text, switches)).uniquedForwardReferences;
    expect([forward([]), forward(["no-grouping"])]).toEqual([0, 1]);
    expect(run(text, ["no-grouping"]).summary().headline).toBe(
      "2 ids (a switch is off, so not LLVM's), 1 forward reference, 1 in uniqued nodes",
    );
    expect(orderOf(waits, ["no-delaying"])[0].text).toBe("inner");
  });

  test("a definition may merge away while it replaces its placeholder, which crashes llvm-as", () => {
    const text = "!n = !{!1}\n!0 = !{!2, !{!2}}\n!1 = !{!2, !{!0}}\n!2 = !{!2, !{!2}}";
    expect(orderOf(text).map((entry) => entry.text)).toEqual(["distinct !{#0, #1}", "!{#0}"]);
  });

  test("a node is printed as Clang wrote it", () => {
    const withoutNames = (text) => text.replaceAll(/[!#]\d+/g, "N").replaceAll(/ \w+: 0,/g, "");
    const written = withoutNames(example("clang"));
    const nodes = orderOf(example("clang")).filter(({ kind }) =>
      /^DI(File|Subprogram|\w+Type|LocalVariable)$/.test(kind),
    );
    expect(nodes.length).toBeGreaterThan(15);
    for (const { text } of nodes) expect(written).toContain(withoutNames(text));
  });

  test("a byte order mark, CRLF and no last line ending change nothing", () => {
    const text = example("optimised");
    expect(orderOf(`\uFEFF${text.trimEnd().replaceAll("\n", "\r\n")}`)).toEqual(orderOf(text));
  });

  test("strings and names may hold any bytes", () => {
    const [string] = orderOf('define void @"é\\22"() !a !{!"日本\\0A\\\\\\FF"} { ret void }');
    expect(string).toMatchObject({ function: 'é"', text: "日本\n\\\uFFFD" });
  });

  test.for(Object.keys(shapes))("100,000 nodes: %s", (shape) => {
    const { text, figures } = shapes[shape](100_000);
    const engine = run(text);
    expect(engine.allProblems()).toEqual([]);
    expect(figuresOf(engine)).toMatchObject(figures);
  });
});

describe("steps and reasons", () => {
  test("a merge goes on through the users", () => {
    const merges = sentencesOf(example("cascade")).filter((text) => / equals /.test(text));
    expect(merges.map((text) => text.match(/!\d/g).join(" "))).toEqual([
      "!5 !4",
      "!3 !4 !2",
      "!1 !2 !0",
    ]);
  });

  test("a step shows the worklist, the delayed list and the numbers as they then stand", () => {
    const index = sentencesOf(waits).findIndex((text) => text.includes("numbered at once"));
    const { tables } = run(waits).step(everything, index, 1e9);
    const cells = tables.map(({ title, rows }) => [title, rows.map((row) => row.cells)]);
    expect(Object.fromEntries(cells)).toEqual({
      Worklist: [["!0", "2 of 2"]],
      Delayed: [["!1"]],
      "Walk order": [["0", '!"after"']],
    });
  });

  test("why tells the way, the owner and the place", () => {
    const why = run(example("owners")).explanation({ item: "line !1", field: "" }, undefined);
    expect(why.value).toBe("#2");
    expect(why.reasons.map(({ sentence }) => sentence)).toMatchInlineSnapshot(`
      [
        "It is uniqued: wherever the same is written, it is this one.",
        "The walk first came to it from the \`!note\` of an instruction in \`@f\`.",
        "\`!1\` is operand 1 of \`!0\`.",
        "The walk finished 3 others before it.",
        "It belonged to \`@f\` until the \`!note\` of an instruction in \`@g\` reached it too, so it is in the module's block.",
        "It comes after 1 string and 1 constant, so its id is \`#2\`.",
      ]
    `);
  });

  test("every step of a generated module can be told, and the table view replays it", () => {
    for (let seed = 0; seed < 10; seed++) {
      const engine = run(generate(seed, 4));
      const placed = engine.allSteps(everything).filter((step) => /gets id/.test(step.sentence));
      expect(placed).toHaveLength(figuresOf(engine).ids);
      const query = { first: 0, count: 200, collides: false, node: 0 };
      const report = engine.replay({ hash: "constant", isTiny: true }, query, 1e9);
      expect(report.verdict).toBe("same");
    }
  });
});

describe("help in the editor", () => {
  const offers = (before) =>
    Array.from(run(waits).completionAfter("main", before).offers, ({ text }) => text);

  test.for([
    ["!9 = !DILo", ["!DILocalVariable", "!DILocation"]],
    ['!9 = !DIFile(filename: "a, b",\n  checksum', ["checksumkind: ", "checksum: "]],
    ["!9 = !DILocation(scope: !DIFile(), line: 1, i", ["inlinedAt: ", "isImplicitCode: "]],
    ['!9 = !DINamespace(name: "n", ', ["scope: ", "exportSymbols: "]],
    [
      "!9 = !DIBasicType(encoding: DW_ATE_si",
      ["", "_char", "_fixed"].map((end) => `DW_ATE_signed${end}`),
    ],
    ["!9 = !DIBasicType(flags: DIFlagPublic | DIFlagNoR", ["DIFlagNoReturn"]],
    ["!9 = !DIEnumerator(isUnsigned: ", ["true", "false"]],
    ["!9 = !{!DIExpression(DW_OP_stack", ["DW_OP_stack_value"]],
    ["!9 = !DILocation(scope: !2", ["!2"]],
    ["define void @f() {\n  ret void, !tb", ["!tbaa", "!tbaa.struct"]],
    ["define void @f() {\n  #dbg_l", ["#dbg_label"]],
    ["; !DIFile(", []],
  ])("completes %j", ([before, expected]) => {
    expect(offers(before)).toEqual(expected);
  });

  test("usage follows a record's operands and a node's fields", () => {
    const parameter = (before) => run("").usageAfter("main", before).parameter;
    expect(parameter("#dbg_value(!DIArgList(i32 1, i32 2), ")).toBe("VARIABLE");
    expect(parameter("!0 = !DIBasicType(size: ")).toBe("size: a number or a node");
  });

  test("hover explains kinds, fields, words and names", () => {
    const text = example("fields");
    const at = (part) => run(text).descriptionAt("main", text.lastIndexOf(part) + 1);
    expect(at("!DIFile").help).toBe("A source file.");
    expect(at("baseType").help).toContain("operand 5");
    expect(at("DW_TAG_member").values).toEqual(["0xd"]);
    expect(at("!1, baseType").values).toEqual(['!DIFile(filename: "list.c", directory: "src")']);
  });

  test("a name has its own definition and uses, though its node has merged", () => {
    const use = waits.indexOf("!3, !1") + 1;
    const [definition] = run(waits).descriptionAt("main", use).definitions;
    expect(definition.text + definition.after).toBe('!3 = !{!"twin"}');
    expect(run(waits).usesAt("main", use).count).toBe(2);
  });

  test("where nothing reaches the nodes, a fix names them", () => {
    const [hint] = run("!0 = !{}\n!1 = !{!0}").hintsIn("main");
    expect(hint.replacement).toBe("!named = !{!1}\n!0");
  });
});
