// --steps, --explain and --dot.
import { expect, test } from "vitest";
import { capture } from "../../scripts/lib/process.js";
import { generateProgram } from "../differential/generator/program.js";
import { builds } from "../support/programs.js";
import { forBothBuilds } from "./workspace.js";

const library = `class Inst<bits<4> opcode> {
  bit IsWide = 0;
  bit IsRare = 0;
  bits<8> Flags = 0;
  let Flags{3...0} = opcode;
  let Flags{4} = IsWide;
  let Flags{5} = IsRare;
}
`;
const main = `include "lib.td"
multiclass Forms<int base, bit wide> {
  foreach size = [8, 16] in
    let IsWide = wide in
      def _ # size : Inst<!add(base, 1)>;
}
defm ADD : Forms<2, 1>;
`;

forBothBuilds((it) => {
  it("follows a field back to the defm's arguments, through an included file", async (at) => {
    at.write({ "lib.td": library, "main.td": main });
    expect((await at.run("main.td --explain ADD_16.Flags")).stdout).toBe(
      `ADD_16.Flags = 0b00010011
  lib.td:4:3: bits<8> Flags = 0  [class Inst]
  lib.td:5:3: let Flags{3...0} = opcode → 0b0011  [class Inst]
    main.td:5:27: opcode = !add(base, 1)  [argument to Inst]
      main.td:7:18: base = 2  [argument to Forms]
  lib.td:6:3: let Flags{4} = IsWide → 0b1  [class Inst]
    main.td:4:9: let IsWide = wide in → 1
      main.td:7:21: wide = 1  [argument to Forms]
  (1 untouched default not shown)
made by
  main.td:5:7: def _ # size → ADD_16  [multiclass Forms]
  main.td:3:11: foreach size = [8, 16] → 16  [multiclass Forms]
  main.td:7:1: defm ADD : Forms<2, 1>
`,
    );
  });

  it("follows one bit, and marks what was overridden", async (at) => {
    at.write({ "lib.td": library, "main.td": main });
    const { stdout } = await at.run("main.td --explain ADD_8.Flags{4}");
    expect(stdout).toMatch(/^ADD_8\.Flags\{4\} = 1\n.*Flags = 0 {2}\[class Inst, overridden\]\n/);
    expect(stdout).toContain("wide = 1");
    expect(stdout).not.toContain("opcode");
  });

  for (const [subject, message] of [
    ["ADD_9.Flags", "there is no record named 'ADD_9'; did you mean 'ADD_8'?"],
    ["ADD_8.Flag", "'ADD_8' has no field 'Flag'; did you mean 'Flags'?"],
    ["ADD_8.Flags{8}", "'ADD_8.Flags' has no bit 8"],
    ["ADD_8.Flags{3-0}", "'Flags{3-0}' should name one bit, as in Inst{7}"],
  ]) {
    it(`refuses to explain ${subject}`, async (at) => {
      at.write({ "lib.td": library, "main.td": main });
      expect(await at.run(`main.td --explain ${subject}`)).toEqual({
        status: 1,
        stdout: "",
        stderr: `dagfold: error: ${message}\n`,
      });
    });
  }

  it("prints the steps of a bare expression", async (at) => {
    expect(
      (await at.run("--steps", "(mul (add x, !add(1, 2)), // twice\n (add x, 3))")).stdout,
    ).toBe(
      `1. <stdin>:1:14: as it is read: Folded \`!add\`; the result is a new node.
   (mul (add x, !add(1, 2)), (add x, 3))
                ^^^^^^^^^^ → 3
2. <stdin>:1:6: as it is read: Stored the dag as a new node.
   (mul (add x, 3), (add x, 3))
        ^^^^^^^^^^
3. <stdin>:2:2: as it is read: Found the dag already stored, and shared that node.
   (mul (add x, 3), (add x, 3))
                    ^^^^^^^^^^
4. <stdin>:1:1: as it is read: Stored the dag as a new node.
   (mul (add x, 3), (add x, 3))
   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
5. <stdin>:1:1: the expression: This is the result.
   (mul (add x, 3), (add x, 3))
`,
    );
  });

  it("reports errors in place of steps", async (at) => {
    const outcome = await at.run("--steps", "!div(1, 0)");
    expect(outcome).toMatchObject({ status: 1, stdout: "" });
    expect(outcome.stderr).toMatch(/^<stdin>:1:1: error: cannot divide/);
  });

  it("writes a shared node once in a graph", async (at) => {
    const { stdout } = await at.run("--dot", "(mul (add x, 3), (add x, 3))");
    expect(stdout).toMatch(/^digraph /);
    expect(stdout.match(/label="add"/g)).toHaveLength(1);
  });
});

const run = (input, args) => capture([...builds.native, ...args], { input });

/** Each field of each record, as --print-records has it. */
function fieldsIn(records) {
  const defs = records.split("------------- Defs -----------------\n")[1];
  return [...defs.matchAll(/^def (\w+) \{.*\n((?: {2}.*;\n)*)\}$/gm)].flatMap(([, record, body]) =>
    [...body.matchAll(/^ {2}(?:field )?(\S+) (\w+) = (.*);$/gm)].map(([, type, field, value]) => ({
      name: `${record}.${field}`,
      type,
      value,
    })),
  );
}

/** The outermost steps, each with the whole expression before and after it. */
function stepsIn(trace) {
  const steps = trace.matchAll(/^\d+\. \S+ (.*)\n {3}(.*)(?:\n {3}( *)(\^+)(?: → (.*))?)?$/gm);
  return [...steps].map(([, told, before, margin = "", carets = "", result]) => {
    const characters = [...before];
    if (result !== undefined) characters.splice(margin.length, carets.length, result);
    return { isRead: told.startsWith("as it is read"), before, after: characters.join("") };
  });
}

/** Gives how many rewritings and lets could be held against the field's value. */
function checkField({ type, value }, trace, explanation) {
  const checked = { steps: 0, lets: 0 };
  if (`${trace}${explanation}`.includes("…")) return checked;
  const steps = stepsIn(trace);
  const [heading, ...lines] = explanation.split("\nmade by")[0].split("\n");
  const final = heading.slice(heading.indexOf(" = ") + 3);
  expect(steps.pop().before).toBe(value);
  // A pass gives its results as they are stored; what is read keeps its spelling.
  const last = steps.at(-1);
  if (last && !last.isRead && !/^bit/.test(type)) {
    expect(last.after).toBe(final);
    checked.steps++;
  }
  const winner = lines.filter((line) => /^ {2}<stdin>/.test(line)).at(-1);
  const [, result] = winner.replace(/ {2}\[(multi)?class \w+\]$/, "").split(" → ");
  expect(winner).not.toMatch(/overridden\]$/);
  const hidesBits = /^bits/.test(type) && explanation.includes("untouched default");
  if (result !== undefined && !hidesBits && !/: let (append|prepend|\w+ ?[{<])/.test(winner)) {
    expect(result).toBe(final);
    checked.lets++;
  }
  return checked;
}

test("on generated programs, the last step and the winning let give each field's value", async () => {
  const total = { steps: 0, lets: 0 };
  for (let seed = 0; seed < 250; seed++) {
    const program = generateProgram(seed);
    const records = await run(program, []);
    const fields = records.status === 0 ? fieldsIn(records.stdout) : [];
    if (fields.length === 0) continue;
    const [traces, explanations, all] = await Promise.all([
      run(
        program,
        fields.map(({ name }) => `--steps=${name}`),
      ),
      run(
        program,
        fields.map(({ name }) => `--explain=${name}`),
      ),
      run(program, ["--steps"]),
    ]);
    expect([traces.status, explanations.status, all.status], `seed ${seed}`).toEqual([0, 0, 0]);
    const told = [traces, explanations].map(({ stdout }) => stdout.split("\n\n"));
    if (told[0].length !== fields.length) continue;
    for (const [index, field] of fields.entries()) {
      try {
        const checked = checkField(field, told[0][index], told[1][index]);
        total.steps += checked.steps;
        total.lets += checked.lets;
      } catch (error) {
        error.message = `seed ${seed}, ${field.name}: ${error.message}`;
        throw error;
      }
    }
  }
  expect(total.steps).toBeGreaterThan(300);
  expect(total.lets).toBeGreaterThan(300);
});
