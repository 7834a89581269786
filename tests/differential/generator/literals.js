const largeIntegers = [
  "255",
  "0xFF00",
  "-128",
  "2147483648",
  "4294967295",
  "9223372036854775807",
  "-9223372036854775808",
  "0xFFFFFFFFFFFFFFFF",
  "+7",
  "010",
];
const strings = ["", "a", "b", "ab", "abab", "Add", "R9", "R10", "x y", "_", "0", "d1", "é"];
const escapedStrings = ["\\n", "\\t", '\\"q\\"', "\\\\", "\\'", "$a", "/*", "}]"];
const codeBlocks = ["[{}]", "[{ab}]", "[{ return a[0]; }]", '[{ "a\\n" }]'];
const patterns = [
  "a",
  "^a",
  "b$",
  "^$",
  "[0-9]+",
  "^d[0-9]$",
  "(ab)+|R",
  "^anon",
  "[[:upper:]]",
  ".",
];

export function intLiteral(random) {
  if (random.chance(0.1)) return random.pick(largeIntegers);
  return String(random.chance(0.7) ? random.between(0, 5) : random.between(-9, 70));
}

export function stringLiteral(random) {
  if (random.chance(0.1)) return random.pick(codeBlocks);
  if (random.chance(0.04)) return `"${random.pick(strings)}" "${random.pick(strings)}"`;
  return `"${random.pick(random.chance(0.08) ? escapedStrings : strings)}"`;
}

export const bitLiteral = (random) => random.pick(["0", "1", "true", "false"]);

export const bitsLiteral = (random, width) =>
  `0b${random.several(width, width, () => random.between(0, 1)).join("")}`;

export const patternLiteral = (random) => `"${random.pick(patterns)}"`;

/** `count` distinct positions below `limit`, written as a range list. */
export function rangeList(random, count, limit) {
  const low = random.between(0, limit - count);
  const high = low + count - 1;
  if (count === 1) return String(low);
  const positions = Array.from({ length: count }, (_, index) => low + index);
  return random.either(
    () => `${high}...${low}`,
    () => `${low}...${high}`,
    () => `${high}-${low}`,
    () => `${low}, ${high}...${low + 1}`,
    () => random.shuffled(positions).join(", "),
  );
}
