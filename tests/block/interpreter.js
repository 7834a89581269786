// Runs a block as it is written. It shares nothing with the lab.

const wrap = (value) => BigInt.asIntN(64, value);
const flag = (holds) => (holds ? 1n : 0n);

/** Loosest first. A division by zero gives 0. */
const levels = [
  { "|": (a, b) => a | b },
  { "^": (a, b) => a ^ b },
  { "&": (a, b) => a & b },
  { "==": (a, b) => flag(a === b), "!=": (a, b) => flag(a !== b) },
  {
    "<": (a, b) => flag(a < b),
    "<=": (a, b) => flag(a <= b),
    ">": (a, b) => flag(a > b),
    ">=": (a, b) => flag(a >= b),
  },
  { "<<": (a, b) => a << (b & 63n), ">>": (a, b) => a >> (b & 63n) },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, "/": (a, b) => (b ? a / b : 0n), "%": (a, b) => (b ? a % b : 0n) },
];
const binary = Object.assign({}, ...levels);
export const binaryOperators = Object.keys(binary);

/**
 * @param {string} text
 * @param {(place: string) => bigint} initial What a variable such as "a" or an element such as
 * "m[3]" holds at the start.
 */
export function interpret(text, initial) {
  const written = new Map();
  const read = (place) => written.get(place) ?? initial(place);
  const run = { read, written, yielded: [], live: undefined, operations: 0 };
  let tokens;

  function place() {
    const name = tokens.shift();
    if (tokens[0] !== "[") return name;
    tokens.shift();
    const index = expression();
    tokens.shift();
    run.operations++;
    return `${name}[${index}]`;
  }

  function operand() {
    if (/^[a-z]/i.test(tokens[0])) return read(place());
    const token = tokens.shift();
    if (token === "(") return [expression(), tokens.shift()][0];
    if (token === "-" && /^\d/.test(tokens[0])) return wrap(-BigInt(tokens.shift()));
    if (token !== "-" && token !== "~") return wrap(BigInt(token));
    run.operations++;
    return wrap(token === "-" ? -operand() : ~operand());
  }

  function expression(level = 0) {
    if (level === levels.length) return operand();
    let value = expression(level + 1);
    while (tokens[0] in levels[level]) {
      value = wrap(binary[tokens.shift()](value, expression(level + 1)));
      run.operations++;
    }
    return value;
  }

  const isAssignment = (token) => /^(<<|>>|[-+*/%&|^])?=$/.test(token);
  for (const statement of text.replace(/\/\/.*/g, "").split(/[;\n]/)) {
    tokens = statement.match(/\w+|(?:<<|>>|[-+*/%&|^<>=!])=?|\S/g) ?? [];
    if (tokens[0] === "live") {
      run.live = [...(run.live ?? []), ...tokens.slice(1).filter((token) => token !== ",")];
    } else if (tokens.some(isAssignment)) {
      const target = place();
      const update = binary[tokens.shift().slice(0, -1)];
      const value = expression();
      if (update) run.operations += target.includes("[") ? 2 : 1;
      written.set(target, update ? wrap(update(read(target), value)) : value);
    } else if (tokens.length > 0) {
      run.yielded.push(expression());
    }
    if (tokens.length > 0 && tokens[0] !== "live") throw new Error(`cannot read ${statement}`);
  }
  return run;
}
