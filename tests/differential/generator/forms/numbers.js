// Forms that give an int, a bit or bits.
import { bitsLiteral, patternLiteral, rangeList } from "../literals.js";
import { bitsOf, isBits, widthOf } from "../types.js";
import { bang, form } from "./form.js";

const sized = (w) => w.of(w.random.pick(["string", "dag", w.scope.someListType()]));
const recordName = (w) =>
  w.random.chance(0.6) ? `"d${w.random.between(0, w.scope.world.nameCount + 9)}"` : w.of("string");
const safeNumber = (w, literal, computed) =>
  w.guarded("int", () => (w.random.chance(0.6) ? String(literal) : computed(w.number())));

const divisor = (w) => safeNumber(w, w.random.pick([1, 2, 3, -2, 7]), (n) => bang("or", n, 1));
const shiftCount = (w) => safeNumber(w, w.random.between(0, 63), (n) => bang("and", n, 63));
const positive = (w) =>
  safeNumber(w, w.random.between(1, 300), (n) => bang("or", bang("srl", n, 1), 1));

function find(w) {
  const start = w.random.pick([undefined, 0, 1, 2]);
  const text = start ? bang("strconcat", w.of("string"), '"ab"') : w.of("string");
  return bang("find", text, w.of("string"), start);
}

function comparison(w, name) {
  if (w.random.chance(0.5)) return bang(name, w.number(), w.number());
  const type = ["eq", "ne"].includes(name) ? w.scope.someScalarType() : "string";
  return bang(name, w.of(type), w.of(type));
}

function isa(w) {
  const someType = () => (w.random.chance(0.7) ? w.scope.someClass().name : w.scope.someType());
  return bang(`isa<${someType()}>`, w.of(someType()));
}

function exists(w) {
  const def = w.random.pick(w.scope.world.defs);
  const name = w.random.chance(0.4) ? `"${def.name}"` : recordName(w);
  return bang(`exists<${w.scope.someClass().name}>`, name);
}

function slice(w, width) {
  const source = w.scope.someBitsType();
  if (widthOf(source) < width) return undefined;
  const value = w.random.chance(0.85) ? w.primary(source) : String(w.random.between(0, 999));
  return `${value}{${rangeList(w.random, width, widthOf(source))}}`;
}

function pieces(w, type) {
  const parts = [];
  for (let left = widthOf(type); left > 0; ) {
    const width = w.random.between(Math.ceil(left / 8), left);
    const isSingle = width === 1 || (left <= 8 && w.random.chance(0.5));
    const single = () => (w.scope.loose && w.random.chance(0.3) ? "?" : w.of("bit"));
    // LLVM spreads only a literal, a slice or a variable over several bits.
    const several = () =>
      w.random.pick(w.scope.variablesOf(bitsOf(width)))?.name ??
      slice(w, width) ??
      bitsLiteral(w.random, width);
    parts.push(isSingle ? single() : several());
    left -= isSingle ? 1 : width;
  }
  return `{${parts.join(", ")}}`;
}

export const numberForms = [
  ...["add", "mul", "and", "or", "xor"].map((name) =>
    form("int", (w) => bang(name, ...w.random.several(2, 3, () => w.number()))),
  ),
  ...["shl", "sra", "srl"].map((name) => form("int", (w) => bang(name, w.number(), shiftCount(w)))),
  form("int", (w) => bang("sub", w.number(), w.number())),
  form("int", (w) => bang("div", w.number(), divisor(w))),
  form("int", (w) => bang("logtwo", positive(w))),
  form("int", (w) => bang("size", sized(w)), 2),
  form("int", find),
  form("int", (w) => bang("cast<int>", w.number())),

  ...["eq", "ne", "lt", "le", "gt", "ge"].map((name) => form("bit", (w) => comparison(w, name))),
  ...["and", "or", "xor"].map((name) =>
    form("bit", (w) => bang(name, w.of("bit"), w.of("bit")), 0.5),
  ),
  form("bit", (w) => bang("not", w.condition())),
  form("bit", (w) => bang("empty", sized(w))),
  form("bit", (w) => bang("match", w.of("string"), patternLiteral(w.random))),
  form("bit", (w) => bang("initialized", w.random.chance(0.2) ? "?" : w.of(w.scope.someType()))),
  form("bit", isa),
  form("bit", exists),
  form("bit", (w) => slice(w, 1)),
  form("bit", (w) => bang("cast<bit>", w.fitting(1)), 0.5),

  form(isBits, pieces, 5),
  form(isBits, (w, type) => slice(w, widthOf(type)), 4),
  form(isBits, (w, type) => bang(`cast<${type}>`, w.fitting(widthOf(type))), 1.5),
];
