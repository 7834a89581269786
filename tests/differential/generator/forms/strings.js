import { listOf } from "../types.js";
import { bang, form } from "./form.js";

const printableType = (w) => w.random.pick(["string", "int", "int", w.scope.someClass().name]);
const printable = (w) => w.of(printableType(w));

function paste(w) {
  const type = printableType(w);
  const left = type === "string" ? w.of(type) : w.shielded(type, w.of(type));
  // After `#`, a global name is plain text, so it can take no arguments and no suffix.
  const right = printable(w);
  const isSafe = /^(!|"|\w+$)/.test(right);
  return `${left} # ${isSafe ? right : bang("cast<string>", right)}`;
}

function substr(w) {
  const start = w.random.between(0, 2);
  const text = w.guarded("string", () =>
    start ? bang("strconcat", w.of("string"), '"yz"') : w.of("string"),
  );
  const length = w.random.pick([undefined, 0, 2, 9, bang("and", w.number(), 3)]);
  return bang("substr", text, start, length);
}

function subst(w) {
  const target = w.guarded("string", () => w.random.pick(['"a"', '"ab"', '"R"', '" "']));
  return bang("subst", target, w.of("string"), w.of("string"));
}

function interleave(w) {
  const element = w.random.pick(["string", "string", "int", "bit", "bits<4>"]);
  return bang("interleave", w.of(listOf(element)), w.of("string"));
}

export const stringForms = [
  form("string", (w) => bang("strconcat", ...w.random.several(2, 3, () => w.of("string"))), 2),
  form("string", paste, 3),
  form("string", substr),
  form("string", subst),
  form("string", interleave, 1.5),
  form("string", (w) => bang("tolower", w.of("string"))),
  form("string", (w) => bang("toupper", w.of("string"))),
  form("string", (w) => bang("repr", w.of(w.scope.someType()))),
  form("string", (w) => bang("cast<string>", printable(w))),
];
