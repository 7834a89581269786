import { Random } from "../differential/generator/random.js";

const binary = ["add", "sub", "mul", "and", "or nsw", "shl", "sra", "udiv", "umin", "FOO"];
const leaves = ["a", "a", "b", "b", "c", "0", "1", "-1", "undef"];

/**
 * A script that is dense in twins. It knows nothing of the graph, so unlike the judge's scripts it
 * also asks for cycles, mixes types and names deleted nodes.
 */
export function generateScript(seed) {
  const random = new Random(seed);
  const opcodes = binary.slice(0, random.between(1, binary.length));
  let count = 0;
  const name = () => `x${random.between(Math.max(1, count - 6), count)}`;
  const operand = () => {
    if (random.chance(0.1)) return `(${node()})`;
    return count > 0 && random.chance(0.6) ? name() : random.pick(leaves);
  };
  const operands = () => `${operand()}, ${operand()}`;
  const node = () =>
    random.chance(0.85)
      ? `${random.pick(opcodes)} ${operands()}`
      : random.either(
          () => `select (setcc ${operands()}, setult), ${operands()}`,
          () => `sign_extend:i32 (truncate:i8 ${operand()})`,
          () => `freeze ${operand()}`,
          () => `truncate:i16 ${operand()}`,
        );
  const change = () =>
    random.either(
      () => `replace ${name()} with ${operand()}`,
      () => `replace ${random.pick(["a", "b", "c"])} with ${operand()}`,
      () => `update ${name()} ${operands()}`,
      () => `morph ${name()} ${node()}`,
      () => random.pick([`root ${name()}`, `find ${node()}`, `find ${node()}`, "prune"]),
    );
  const line = () => {
    if (count > 3 && random.chance(0.35)) return change();
    const defined = node();
    return `x${++count} = ${defined}`;
  };
  return `${random.several(10, 50, line).join("\n")}\n`;
}
