// How time grows when a program is ten times as large. Linear growth gives about 10.
import { mkdirSync, writeFileSync } from "node:fs";
import { inProject } from "../../scripts/lib/paths.js";
import { builds } from "../support/programs.js";
import { ratioRow } from "./rows.js";
import { timeInTurn } from "./timing.js";

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const rare = "class Rare; class Common; foreach i = !range(10) in def rare # i : Rare;";

/** For each subject: the smaller size, and the program of a size. */
export const growthPrograms = {
  records: [
    20_000,
    (n) => `class C<int i> { int v = !mul(i, 3); string s = NAME; }
foreach i = !range(${n}) in def r # i : C<i>;`,
  ],
  fields: [
    5_000,
    (n) => `class C<int i> {\n${lines(n, (k) => `int f${k} = !add(i, ${k});`)}\n}
foreach i = !range(10) in def r # i : C<i>;`,
  ],
  "list length": [
    100_000,
    (n) => `def d { list<int> l = !filter(x, !foreach(y, !range(${n}), !mul(y, 3)), !and(x, 1)); }`,
  ],
  "!foldl onto a list": [
    20_000,
    (n) => `def d { list<int> l = !foldl([]<int>, !range(${n}), all, x, !listconcat(all, [x])); }`,
  ],
  "!foldl onto a string": [
    20_000,
    (n) => `def d { string s = !foldl("", !range(${n}), all, x, all # "," # x); }`,
  ],
  "!foldl that asks if its total is empty": [
    20_000,
    (n) =>
      `def d { string s = !foldl("", !range(${n}), all, x, !if(!empty(all), "", all # ",") # x); }`,
  ],
  "defm depth": [
    100,
    (n) => `multiclass M0<int i> { def a { int v = i; } }
${lines(n, (k) => `multiclass M${k + 1}<int i> { defm "" : M${k}<!add(i, 1)>; }`)}
foreach i = !range(100) in defm r # i : M${n}<i>;`,
  ],
  "!instances in a loop": [
    10_000,
    (n) => `${rare}
foreach i = !range(${n}) in def r # i : Common { list<Rare> l = !instances<Rare>(); }`,
  ],
  "!instances that a loop adds to, counted": [
    10_000,
    (n) => `class C; foreach i = !range(${n}) in def r # i : C { int n = !size(!instances<C>()); }`,
  ],
  "!exists in a loop": [
    10_000,
    (n) => `${rare}
foreach i = !range(${n}) in def r # i : Common { bit b = !exists<Common>("r" # !sub(i, 1)); }`,
  ],
};

function commandFor(program, size) {
  mkdirSync(inProject("build/growth"), { recursive: true });
  const path = inProject("build/growth", `${size}.td`);
  writeFileSync(path, program(size));
  return [...builds.native, path];
}

export const growthBenchmarks = Object.entries(growthPrograms).map(
  ([subject, [size, program]]) => ({
    name: `growth, ${subject}`,
    async measure() {
      const sizes = [size * 10, size];
      const timings = await timeInTurn(sizes.map((each) => commandFor(program, each)));
      const row = (measure, key, unit) =>
        ratioRow(
          `${this.name}: ${measure} at 10×`,
          unit,
          ...sizes.map((each, index) => [`${each.toLocaleString("en")} in`, timings[index][key]]),
        );
      return [row("time", "ms", "ms"), row("memory", "megabytes", "MB")];
    },
  }),
);
