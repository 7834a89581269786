import { patternLiteral } from "../literals.js";
import { elementOf, isClass, isList } from "../types.js";
import { bang, form } from "./form.js";

const holdsRecords = (type) => isList(type) && isClass(elementOf(type));

function instance(w, type) {
  const classes = w.scope.world.classes.filter(({ name }) => w.scope.isA(name, type));
  return w.instance(w.random.pick(classes));
}

function byName(w, type) {
  const [first, second] = w.random.shuffled(w.scope.defsOf(type));
  if (!first) return undefined;
  const name = w.guarded("string", () =>
    w.random.either(
      () => `"${first.name}"`,
      () => `"${first.name[0]}" # "${first.name.slice(1)}"`,
      () => bang("if", w.condition(), `"${first.name}"`, `"${(second ?? first).name}"`),
    ),
  );
  return bang(`cast<${type}>`, name);
}

function ifItExists(w, type) {
  const variable = w.random.pick(w.scope.variablesOf("string"));
  if (!variable) return undefined;
  const [exists, cast] = ["exists", "cast"].map((name) => bang(`${name}<${type}>`, variable.name));
  return variable.name === "NAME" ? undefined : bang("if", exists, cast, w.of(type));
}

function instances(w, type) {
  const pattern = w.random.chance(0.5) ? patternLiteral(w.random) : undefined;
  return bang(`instances<${elementOf(type)}>`, pattern);
}

export const recordForms = [
  form(isClass, instance, 8),
  form(isClass, byName, 3),
  form(isClass, ifItExists, 0.5),
  form(isClass, (w, type) => bang(`cast<${type}>`, w.of(type))),
  form(isClass, (w, type) => bang("subst", w.of(type), w.of(type), w.of(type)), 0.5),
  form(holdsRecords, instances, 3),
];
