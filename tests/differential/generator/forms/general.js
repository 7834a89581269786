// Forms that give any type.
import { isClass, listOf } from "../types.js";
import { bang, form } from "./form.js";

const anyType = () => true;

function cond(w, type) {
  const arms = w.random.several(0, 2, () => `${w.condition()}: ${w.of(type)}`);
  return bang("cond", ...arms, `${w.guarded("bit", () => "true")}: ${w.of(type)}`);
}

function foldl(w, type) {
  if (isClass(type) && w.random.chance(0.8)) return undefined;
  const list = w.scope.someListType();
  const total = { name: w.scope.freshName("acc"), type };
  const element = w.element(list);
  // The body must have the type of the start exactly, which a literal bit or a def does not.
  const exact = (text) =>
    ["int", "string", "dag"].includes(type) ? text : bang(`cast<${type}>`, text);
  const body = w.binding(total, total, element).of(type);
  return bang("foldl", exact(w.of(type)), w.of(list), total.name, element.name, exact(body));
}

function index(w, type) {
  const position = w.random.chance(0.7) ? w.random.between(0, 1) : bang("and", w.of("int"), 1);
  const list = listOf(type);
  return `${w.shielded(list, w.longList(list, 2))}[${position}]`;
}

function owner(w, cls) {
  const text = w.primary(cls);
  return text.startsWith("!") && w.random.chance(0.8) ? w.shielded(cls, text) : text;
}

function fieldAccess(w, type) {
  const places = w.scope.world.classes.flatMap((cls) =>
    cls.fields
      .filter((field) => field.type === type && (w.scope.loose || !field.loose))
      .map((field) => ({ cls, field })),
  );
  const place = w.random.pick(places);
  return place && `${owner(w, place.cls.name)}.${place.field.name}`;
}

export const generalForms = [
  form(anyType, (w, type) => bang("if", w.condition(), w.of(type), w.of(type)), 2),
  form(anyType, cond),
  form(anyType, foldl, 0.7),
  form(anyType, (w, type) => bang("head", w.longList(listOf(type), 1)), 0.4),
  form(anyType, index, 0.4),
  form(anyType, fieldAccess, 4),
];
