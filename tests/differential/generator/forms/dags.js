// Forms that make or read dags. `ins` and `outs` are the two records of the class `Op`.
import { isClass, listOf } from "../types.js";
import { bang, form } from "./form.js";

const label = (w) => w.random.pick(["$a", "$b", "$c", "$src"]);
const labelled = (w, text, chance) => (w.random.chance(chance) ? `${text}:${label(w)}` : text);

function operator(w) {
  const variable = w.random.pick(w.scope.readableVariables().filter(({ type }) => isClass(type)));
  if (variable && w.random.chance(0.5)) return variable.name;
  return w.random.pick(w.scope.world.defs).name;
}

function argument(w) {
  if (w.random.chance(0.1)) return label(w);
  if (w.random.chance(0.06)) return labelled(w, "?", 0.5);
  if (w.scope.self && w.random.chance(0.15)) return labelled(w, w.scope.self, 0.3);
  return labelled(w, w.of(w.random.chance(0.25) ? "dag" : w.scope.someType()), 0.4);
}

function literal(w, head = operator(w), first = []) {
  const all = [...first, ...w.random.several(0, 3, () => argument(w))].join(", ");
  // Without a label, the operator would take a leading `[` or `{` as its suffix.
  const start = labelled(w, head, /^[[{]/.test(all) ? 1 : 0.15);
  return all ? `(${start} ${all})` : `(${start})`;
}

const withOperator = (w, head) =>
  w.random.chance(0.6) ? literal(w, head) : bang("setdagop", w.of("dag"), head);

/** A dag whose first argument has this type and the name `$key`. */
function keyed(w, type) {
  return w.guarded("dag", () => {
    const start = literal(w, "ins", [`${w.of(type)}:$key`]);
    return w.random.chance(0.7) ? start : bang("con", start, withOperator(w, "ins"));
  });
}
const key = (w) => w.random.pick(["0", '"key"']);

function con(w) {
  const head = operator(w);
  const part = () => w.guarded("dag", () => withOperator(w, head));
  return bang("con", ...w.random.several(2, 3, part));
}

function fromLists(w) {
  const length = w.random.between(1, 3);
  const type = listOf(w.scope.someType());
  const names = w.random.several(length, length, (index) =>
    index > 0 && w.random.chance(0.3) ? "?" : w.of("string"),
  );
  const [values, labels] = w.random.either(
    () => [w.list(type, length, length), `[${names.join(", ")}]`],
    () => [w.of(type), "?"],
    () => ["?", w.of("list<string>")],
  );
  return bang("dag", operator(w), values, labels);
}

function foreach(w) {
  const name = w.scope.freshName("x");
  if (w.random.chance(0.3)) return bang("foreach", name, w.of("dag"), name);
  // `!subst` of a record stays unresolved on anything but a record.
  const records = () => `(ins ${w.of("Op")}:$a, (outs ins, ${w.of("Op")}))`;
  const dag = w.scope.loose ? w.of("dag") : w.guarded("dag", records);
  return bang("foreach", name, dag, bang("subst", "ins", "outs", name));
}

function setArgument(w) {
  return bang("setdagarg", keyed(w, "int"), key(w), w.of(w.scope.someType()));
}

function getOperator(w, type) {
  const dag = w.guarded("dag", () => bang("setdagop", w.of("dag"), w.of(type)));
  return w.random.chance(0.6)
    ? bang(`getdagop<${type}>`, dag)
    : bang(`cast<${type}>`, bang("getdagop", dag));
}

function getOperatorName(w) {
  const named = () => bang("setdagopname", w.of("dag"), w.of("string"));
  return bang("getdagopname", w.scope.loose && w.random.chance(0.2) ? w.of("dag") : named());
}

function getArgument(w, type) {
  const stored = w.scope.loose && w.random.chance(0.3) ? w.scope.someType() : type;
  return bang(`getdagarg<${type}>`, keyed(w, stored), key(w));
}

export const dagForms = [
  form("dag", (w) => literal(w), 8),
  form("dag", (w) => literal(w, bang("getdagop", w.of("dag"))), 0.5),
  form("dag", con, 2),
  form("dag", fromLists, 1.5),
  form("dag", foreach),
  form("dag", setArgument),
  form("dag", (w) => bang("setdagname", keyed(w, "int"), key(w), w.of("string"))),
  form("dag", (w) => bang("setdagop", w.of("dag"), operator(w))),
  form("dag", (w) => bang("setdagopname", w.of("dag"), w.of("string"))),
  form("string", (w) => bang("getdagname", keyed(w, "int"), 0), 0.5),
  form("string", getOperatorName, 0.5),
  form(isClass, getOperator),
  form(() => true, getArgument, 0.4),
];
