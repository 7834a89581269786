import { expect, test } from "vitest";
import { Random } from "../differential/generator/random.js";
import { printed, useLab } from "../support/lab.js";
import { generateBlock, variables } from "./generator.js";
import { interpret } from "./interpreter.js";

const run = useLab("block");
const blockCount = Number(process.env.BLOCKS ?? 250);
const names = ["sharing", "folding", "commutativity", "identities", "dead-code"];
const combinations = Array.from({ length: 2 ** names.length }, (_, bits) =>
  names.filter((_, index) => bits & (1 << index)).map((name) => `no-${name}`),
);

/** Small numbers make indices meet, and large ones make arithmetic wrap. */
function inputs(seed, isSmall) {
  const [random, known] = [new Random(seed), new Map()];
  const half = () => BigInt(random.between(0, 2 ** 32 - 1));
  const next = () =>
    isSmall ? BigInt(random.between(-1, 2)) : BigInt.asIntN(64, (half() << 32n) | half());
  return (place) => known.get(place) ?? known.set(place, next()).get(place);
}

/** All that the code after a block can see. */
function effects(one, other, live) {
  const elements = [...one.written.keys(), ...other.written.keys()].filter((p) => p.includes("["));
  return `${[...live, ...elements.sort()].map((p) => `${p}=${one.read(p)}`)} ${one.yielded}`;
}

const operand = String.raw`(?:-?\d+|\w+)`;
const threeAddress = new RegExp(
  [
    String.raw`^\w+ = (?:${operand}(?: \S+ ${operand})?|[-~]${operand}|-\(${operand}\))$`,
    String.raw`^\w+ = \w+\[${operand}\]$`,
    String.raw`^\w+\[${operand}\] = ${operand}$`,
    `^${operand}$|^live\\b`,
  ].join("|"),
);

test("a rewritten block does what the original does, under every combination of switches", () => {
  /** For each switch, the blocks in which turning it alone off costs an operation. */
  const savings = Object.fromEntries(names.map((name) => [`no-${name}`, 0]));
  for (let seed = 0; seed < blockCount; seed++) {
    const text = generateBlock(seed);
    const trials = [true, true, true, false].map((isSmall, trial) => {
      const initial = inputs(4 * seed + trial, isSmall);
      return { initial, before: interpret(text, initial) };
    });
    const checked = new Set();
    let fewest;
    for (const switches of combinations) {
      const result = JSON.parse(printed(run(text, switches), true));
      const lines = result.lines.map((line) => line.text);
      const rewritten = lines.join("\n");
      const context = `seed ${seed} with [${switches}]\n${text}\nbecame\n${rewritten}\n`;
      fewest ??= result.operationsAfter;
      if (switches.length === 1 && result.operationsAfter > fewest) savings[switches[0]]++;
      if (switches.length === names.length)
        expect(result.operationsAfter, context).toBe(result.operationsBefore);
      if (checked.has(rewritten)) continue;
      checked.add(rewritten);
      expect(
        lines.filter((line) => !threeAddress.test(line)),
        context,
      ).toEqual([]);
      for (const { initial, before } of trials) {
        const after = interpret(rewritten, initial);
        const live = (before.live ?? variables).filter((name) =>
          new RegExp(`\\b${name}\\b`).test(text.replace(/live.*/, "")),
        );
        const said = `${effects(after, before, live)} ${after.operations} ${before.operations}`;
        const wanted = `${effects(before, after, live)} ${result.operationsAfter} ${result.operationsBefore}`;
        if (said !== wanted) expect(said, context).toBe(wanted);
      }
    }
  }
  for (const count of Object.values(savings)) expect(count).toBeGreaterThan(blockCount / 50);
});
