// Folds that are long enough for the evaluator to gather their parts and join them at the end.
import { Random } from "./random.js";

/** `n` is an int that the part may hold. */
const subjects = [
  {
    type: "string",
    join: "strconcat",
    starts: ['""', '"s"', "[{}]"],
    parts: (n) => ['""', "[{c}]", `!cast<string>(${n})`],
    tests: ['!eq(all, "")', '!ne("", all)', '!eq(all, "s")'],
  },
  {
    type: "list<int>",
    join: "listconcat",
    starts: ["[]<int>", "[7]"],
    parts: (n) => ["[]<int>", `[${n}]`, `[${n}, ?]`, `!foreach(j, [1, 2], !add(j, ${n}))`],
    tests: ["!empty(!filter(j, all, !initialized(j)))"],
  },
  {
    type: "dag",
    join: "con",
    starts: ["(op)", "(op 1:$a)"],
    parts: (n) => ["(op)", `(op ${n})`, `(op ${n}:$b, (op))`],
    tests: [],
  },
];

/** A class with one such fold, printed as it waits for its argument and as it ends. */
export function generateLongFold(seed) {
  const random = new Random(seed);
  const { type, join, starts, parts, tests } = random.pick(subjects);
  const number = () =>
    random.pick(["i", "i", "!size(all)", "!empty(all)", "Box<!size(all)>.v", "Box<i>.v", "late"]);
  const part = () => random.pick(parts(number()));
  const test = () =>
    random.pick(["!empty(all)", "!and(i, 1)", `!lt(${number()}, 20)`, "!eq(i, 30)", ...tests]);
  const total = (depth) =>
    depth === 0
      ? random.pick(["all", "all", "all", part()])
      : random.either(
          () => `!${join}(${total(depth - 1)}, ${part()})`,
          () => `!${join}(${part()}, ${total(depth - 1)})`,
          () => `!if(${test()}, ${total(depth - 1)}, ${total(depth - 1)})`,
        );
  const body = total(random.between(1, 3));
  // Where every round waits, LLVM prints a tree that can double with each.
  const count = body.includes("late") ? "!add(34, late)" : "34";
  return `def op;
class Box<int n> { int v = n; }
class Fold<int late> {
  int Late = late;
  ${type} Total = !foldl(${random.pick(starts)}, !range(${count}), all, i, ${body});
}
def Done : Fold<2>;
`;
}
