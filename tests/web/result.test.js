import fc from "fast-check";
import { expect, test } from "vitest";
import { difference } from "../../web/result/difference";
import { blockStarts, readBlock } from "../../web/result/printout/lines";

function linesOf(text, format) {
  const lines = [];
  for (const start of blockStarts(text, format))
    readBlock(text, format, start, (line) => lines.push(line));
  return lines;
}

const awkward = fc
  .array(fc.constantFrom(...'{}[],"\\\n:a😀', "x".repeat(997), "😀".repeat(600)), {
    maxLength: 60,
    size: "max",
  })
  .map((pieces) => pieces.join(""));

test.for(["text", "json"])("lines of %s are short, split no character and lose none", (format) => {
  fc.assert(
    fc.property(awkward, (text) => {
      const texts = linesOf(text, format).map((line) => line.text);
      expect(texts.join("")).toBe(text);
      expect(texts.filter((one) => one.length > 1002 || !one.isWellFormed())).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("JSON has a line for each record and field, whatever its strings hold", () => {
  const lines = linesOf('{"A":{"s":"\\",{","l":[1,{"k":2}]},"v":1}\n', "json");
  expect(lines.map(({ text, indent }) => " ".repeat(indent) + text)).toEqual([
    "{",
    ' "A":{',
    '  "s":"\\",{",',
    '  "l":[1,{"k":2}]',
    " },",
    ' "v":1',
    "}\n",
  ]);
});

test.for([
  ["{ 0, 1, 0 }", "{ 1, 1, 1 }", "{ «0», 1, «0» }"],
  ["[A, B, C]", "[A, C]", "[A, «B, »C]"],
  ["[A, C]", "[A, B, C]", "[A, C]"],
  ['(op "a b", -1)', '(op "a c", 1)', '(op «"a b"», «-1»)'],
])("%s differs from %s as %s", ([text, other, marked]) => {
  const stretches = difference(text, other).map((one) =>
    one.differs ? `«${one.text}»` : one.text,
  );
  expect(stretches.join("")).toBe(marked);
});
