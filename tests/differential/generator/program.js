import { Scope } from "./scope.js";
import { classStatement, statements } from "./statements.js";

/** Enough work for the evaluator to start using its cache of outcomes. */
export const warmUp = "defvar warmUp = !size(!range(100000));\n";

/** A TableGen program, well typed but for rare slips. The same seed always gives the same text. */
export function generateProgram(seed) {
  const scope = new Scope(seed);
  scope.world.classes.push({ name: "Op", parameters: [], fields: [], ancestors: ["Op"] });
  scope.world.defs.push({ name: "ins", classes: ["Op"] }, { name: "outs", classes: ["Op"] });
  const prelude = ["class Op;", "def ins : Op;", "def outs : Op;"];
  return `${[...prelude, ...classStatement(scope), ...statements(scope, 11, 5)].join("\n")}\n`;
}
