import { elementOf, isList, listOf } from "../types.js";
import { bang, form } from "./form.js";

const holdsScalars = (type) =>
  isList(type) && elementOf(type) !== "dag" && !isList(elementOf(type));
const count = (w) =>
  w.guarded("int", () =>
    w.random.chance(0.6) ? w.random.between(0, 4) : bang("and", w.number(), 3),
  );

function foreach(w, type) {
  const source = w.scope.someListType();
  const element = w.element(source);
  const body = w.binding(element, element).of(elementOf(type));
  return bang("foreach", element.name, w.of(source), body);
}

function filter(w, type) {
  const element = w.element(type);
  return bang("filter", element.name, w.of(type), w.binding(element, element).condition());
}

function range(w) {
  return w.random.either(
    () => bang("range", count(w)),
    () => bang("range", count(w), count(w)),
    () => bang("range", count(w), w.random.between(-4, 7), w.random.pick([1, 2, 3, -1, -2])),
    () => bang("range", w.of(w.scope.someListType())),
  );
}

function slice(w, type) {
  const position = () => bang("and", w.of("int"), 1);
  const selection = w.random.either(
    () => w.random.pick(["0,", "0...2", "2...0", "1-2", "2, 0, 2", "0...1, 0", "[1, 0], 2"]),
    () => `${position()}...2`,
    () => `${position()}, !range(2)`,
  );
  return `${w.longList(type, 3)}[${selection}]`;
}

export const listForms = [
  form(isList, (w, type) => w.list(type, 1, 3), 4),
  form(isList, (w, type) => bang("listconcat", ...w.random.several(2, 3, () => w.of(type))), 2),
  form(isList, (w, type) => `${w.of(type)} # ${w.of(type)}`),
  form(isList, (w, type) => bang("listsplat", w.of(elementOf(type)), count(w))),
  form(isList, (w, type) => bang("listflatten", w.longList(listOf(type), 1))),
  form(holdsScalars, (w, type) => bang("listflatten", w.longList(type, 1)), 0.2),
  form(holdsScalars, (w, type) => bang("listremove", w.of(type), w.of(type))),
  form(isList, (w, type) => bang("tail", w.longList(type, 1))),
  form(isList, foreach, 3),
  form(isList, filter, 2),
  form(isList, slice),
  form("list<int>", range, 4),
];
