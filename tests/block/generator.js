import { Random } from "../differential/generator/random.js";
import { binaryOperators } from "./interpreter.js";

/** Few, so that values repeat. "t1" and "t3" are also names that the lab would give temporaries. */
export const variables = ["a", "b", "c", "i", "t1", "t3"];
const constants = [
  "0",
  "0",
  "1",
  "1",
  "2",
  "-1",
  "64",
  "9223372036854775807",
  "0x8000000000000000",
];

/** A block that is dense in repeats, copies, aliases and chances for identities. */
export function generateBlock(seed) {
  const random = new Random(seed);
  const earlier = [];
  const operators = ["+", "*", "-", ...random.several(1, 4, () => random.pick(binaryOperators))];
  const variable = () => random.pick(variables);
  const element = () => {
    const index = random.either(
      () => random.pick(["i", "a", "0", "1"]),
      () => random.pick(["i + 1", "1 + i", "i - 1", "i + -1", "1 - i"]),
      () => expression(1),
    );
    return `${random.pick(["m", "m", "n"])}[${index}]`;
  };
  const grouped = (text) => (random.chance(0.7) ? `(${text})` : text);
  const operation = (depth) => {
    const [left, right] = [expression(depth - 1), expression(depth - 1)];
    const operator = random.pick(operators);
    earlier.push(`(${left} ${operator} ${right})`, `(${right} ${operator} ${left})`);
    return grouped(`${left} ${operator} ${random.chance(0.1) ? left : right}`);
  };
  const leaf = () => (random.chance(0.65) ? variable() : random.pick(constants));
  const expression = (depth) =>
    depth === 0
      ? leaf()
      : random.either(
          leaf,
          () => operation(depth),
          () => operation(depth),
          () => random.pick(earlier.filter((text) => text.length < 60)) ?? leaf(),
          () => (random.chance(0.4) ? random.pick(["-", "~"]) + expression(depth) : element()),
        );
  const sign = () => (random.chance(0.15) ? `${random.pick(["+", "-", "<<", "^"])}=` : "=");
  const statements = random.several(1, 14, () =>
    random.either(
      () => `${variable()} ${sign()} ${expression(2)}`,
      () => `${variable()} = ${expression(1)}`,
      () => `${variable()} = ${variable()}`,
      () => `${variable()} = ${element()}`,
      () => (random.chance(0.8) ? `${element()} ${sign()} ${expression(1)}` : expression(2)),
    ),
  );
  if (random.chance(0.5)) statements.push(`live ${random.several(0, 4, variable).join(", ")}`);
  return statements.map((statement) => statement + random.pick(["\n", "; "])).join("");
}
