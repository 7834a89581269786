// Each function writes one statement as lines, or nothing where the scope does not allow it.
import {
  assertion,
  binding,
  block,
  chooseParents,
  chooseUnrelated,
  declareParameters,
  defvar,
  dump,
  parentList,
  record,
  write,
} from "./bodies.js";
import { elementOf, isClass, listOf } from "./types.js";

const nameVariable = { name: "NAME", type: "string" };
const ancestorsOf = (parents) => parents.flatMap(({ ancestors }) => ancestors);
const isTopLevel = (scope) => scope.certain && !scope.multiclass;

export function classStatement(outer) {
  if (!isTopLevel(outer)) return undefined;
  const { random } = outer;
  const name = outer.freshName("C");
  // In a class used as a value, NAME is set too late for assertions and for field access.
  const usesName = random.chance(0.25);
  const scope = usesName ? outer.declaring(nameVariable) : outer.declaring();
  const { parameters, text } = declareParameters(scope);
  const parents = chooseParents(scope, random.between(0, 2));
  const head = `class ${name}${text}${parentList(scope, parents)}`;
  const self = usesName && parents.length > 0 ? `!cast<${parents[0].name}>(NAME)` : undefined;
  const { fields, lines } = record(scope.with({ self }), head, parents, 6);
  const ancestors = [...ancestorsOf(parents), name];
  scope.world.classes.push({ name, parameters, fields, ancestors });
  return !outer.required && random.chance(0.05) ? [`class ${name};`, ...lines] : lines;
}

/** A class or def whose fields wait for values that never come, so that partial folds are printed. */
function partialFolds(outer) {
  if (!isTopLevel(outer) || outer.required) return undefined;
  const { random } = outer;
  const types = ["int", "string", "bit", "dag", "list<int>", "bits<4>", outer.someClass().name];
  const unknowns = [...random.shuffled(types).slice(2), outer.someListType()].map((type) => ({
    name: outer.freshName("u"),
    type,
    opaque: true,
  }));
  const scope = outer.declaring(...unknowns).with({ loose: true });
  const declarations = unknowns.map(({ name, type }) => `${type} ${name}`);
  const fields = random.several(3, 6, () => {
    const type = scope.someType();
    return `field ${type} ${scope.freshName("f")} = ${write(scope).assignable(type)};`;
  });
  return random.chance(0.6)
    ? block(`class ${outer.freshName("Open")}<${declarations.join(", ")}>`, fields)
    : block(`def ${outer.freshName("open")}`, [`${declarations.join("; ")};`, ...fields]);
}

function recursiveClass(outer) {
  if (!isTopLevel(outer) || outer.required) return undefined;
  const [name, count, result] = ["Rec", "p", "f"].map((prefix) => outer.freshName(prefix));
  const type = outer.random.pick(["int", "string", "dag", "list<int>"]);
  const scope = outer.declaring({ name: count, type: "int" });
  const rest = { name: `${name}<!sub(${count}, 1)>.${result}`, type };
  const [base, step] = [scope, scope.declaring(rest, rest, rest)].map((at) => write(at).of(type));
  const start = outer.random.between(0, 3);
  const variable = { name: outer.freshName("v"), type };
  outer.variables.push(variable);
  return [
    ...block(`class ${name}<int ${count}>`, [
      `${type} ${result} = !if(!le(${count}, 0), ${base}, ${step});`,
    ]),
    `defvar ${variable.name} = ${name}<${start}>.${result};`,
  ];
}

/** The name of a def or defm as written, and the plain text that it adds where that is known. */
function recordName(scope, prefix) {
  const { random, iterators, multiclass } = scope;
  if (!iterators || random.chance(0.2)) return { text: "" };
  const stem = scope.freshName(multiclass ? `_${prefix}` : prefix);
  const tail = iterators.map((iterator) => ` # "_" # ${iterator}`).join("");
  if (multiclass && random.chance(0.15)) return { text: ` ${stem} # NAME${tail}` };
  const spellings = [stem, stem, `"${stem}"`, ...(multiclass ? [`NAME # ${stem}`] : [])];
  return { text: ` ${random.pick(spellings)}${tail}`, stem: scope.certain ? stem : undefined };
}

/** Lets later statements name a record. */
function announce(scope, name, classes) {
  (scope.multiclass ?? scope.world).defs.push({ name, classes });
  const type = classes.at(-1);
  if (scope.multiclass && type) {
    scope.variables.push({ name: `!cast<${type}>(NAME # "${name}")`, type });
  }
}

export function def(scope) {
  const { text, stem } = recordName(scope, "d");
  const parents = chooseParents(scope, scope.random.pick([0, 1, 1, 1, 2, 3]));
  const inner = scope.with({ self: scope.multiclass ? undefined : stem });
  const { lines } = record(inner, `def${text}${parentList(scope, parents)}`, parents, 3);
  scope.multiclass?.classes.push(...ancestorsOf(parents));
  if (stem) announce(scope, stem, ancestorsOf(parents));
  return lines;
}

function defm(scope) {
  const { random, required } = scope;
  const usable = scope.world.multiclasses.filter(
    ({ classes }) => !required?.ancestors.some((name) => classes.includes(name)),
  );
  const sources = chooseUnrelated(random, usable, random.pick([1, 1, 2]), []);
  if (sources.length === 0) return undefined;
  const used = sources.flatMap(({ classes }) => classes);
  const parents = chooseParents(scope, random.pick([0, 0, 1, 2]), used);
  const { text, stem } = recordName(scope, "m");
  const line = `defm${text}${parentList(scope, [...sources, ...parents])};`;
  scope.multiclass?.classes.push(...used, ...ancestorsOf(parents));
  for (const { name, classes } of stem ? sources.flatMap(({ defs }) => defs) : []) {
    announce(scope, stem + name, [...classes, ...ancestorsOf(parents)]);
  }
  return [line];
}

function multiclassStatement(outer) {
  if (!isTopLevel(outer) || outer.required) return undefined;
  const { random } = outer;
  const name = outer.freshName("M");
  const scope = outer.declaring(nameVariable);
  const { parameters, text } = declareParameters(scope);
  const parents = chooseUnrelated(random, scope.world.multiclasses, random.pick([0, 1, 2]), []);
  const multiclass = {
    name,
    parameters,
    ancestors: [...ancestorsOf(parents), name],
    defs: parents.flatMap(({ defs }) => defs),
    classes: parents.flatMap(({ classes }) => classes),
  };
  const head = `multiclass ${name}${text}${parentList(scope, parents)}`;
  const isEmpty = parents.length > 0 && random.chance(0.2);
  const lines = isEmpty ? [`${head};`] : block(head, statements(scope.with({ multiclass }), 4));
  scope.world.multiclasses.push(multiclass);
  return lines;
}

/** `head` with statements after it: between braces, or a single def without them. */
function compound(head, scope) {
  const inner = scope.with({ nesting: scope.nesting - 1, variables: [...scope.variables] });
  if (scope.random.chance(0.7)) return block(head, statements(inner, 2));
  const [first, ...rest] = def(inner);
  return [`${head} ${first}`, ...rest];
}

function foreach(scope) {
  const { random } = scope;
  const name = scope.freshName("i");
  const list = scope.someListType();
  const [values, type, isDistinct] = random.either(
    () => [random.pick(["0...2", "2-1", "{0, 9...10}", "[3, 1]", "!range(2)"]), "int", true],
    () => ['["a", "B"]', "string", true],
    () => ["[ins, outs]", "Op", true],
    () => [`!listconcat(${write(scope).of(list)}, []<${elementOf(list)}>)`, elementOf(list), false],
    () => [random.pick(scope.variablesOf(list))?.name, elementOf(list), false],
  );
  if (!values) return undefined;
  const iterators = isDistinct && scope.iterators ? [...scope.iterators, name] : null;
  const inner = scope.declaring({ name, type }).with({ certain: false, iterators });
  return compound(`foreach ${name} = ${values} in`, inner);
}

function ifStatement(scope) {
  const inner = scope.with({ certain: false });
  const lines = compound(`if ${write(scope).condition()} then`, inner);
  return scope.random.chance(0.5) ? lines : [...lines, ...compound("else", inner)];
}

function letStatement(scope) {
  const required = scope.required ?? scope.someClass();
  const fields = scope.random.shuffled(required.fields).slice(0, scope.random.between(1, 2));
  if (fields.length === 0) return undefined;
  const bindings = fields.map((field) => binding(scope, field, "<>"));
  return compound(`let ${bindings.join(", ")} in`, scope.with({ required }));
}

function defset(scope) {
  if (!isTopLevel(scope)) return undefined;
  const required = scope.required ?? scope.someClass();
  const variable = { name: scope.freshName("set"), type: listOf(required.name) };
  const inner = scope.declaring().with({ required, nesting: scope.nesting - 1 });
  const lines = block(`defset ${variable.type} ${variable.name} =`, statements(inner, 3));
  scope.variables.push(variable);
  return lines;
}

function deftype(scope) {
  const type = scope.someType();
  if (!isTopLevel(scope) || isClass(type)) return undefined;
  const name = scope.freshName("T");
  const line = `deftype ${name} = ${scope.spell(type)};`;
  scope.world.aliases.push({ name, type });
  return [line];
}

function preprocessor(scope) {
  if (!isTopLevel(scope)) return undefined;
  const { random, world } = scope;
  const macro = random.pick(["ON", "OFF", "MAYBE"]);
  if (random.chance(0.3) && !world.macros.includes(macro)) {
    world.macros.push(macro);
    return [`#define ${macro} // from here on`];
  }
  const directive = random.pick(["#ifdef", "#ifndef"]);
  const isTaken = world.macros.includes(macro) === (directive === "#ifdef");
  const kept = def(scope);
  const skipped = random.pick([["not TableGen ("], ["#ifdef ON", "def ins;", "#endif"], []]);
  const [first, second] = isTaken ? [kept, skipped] : [skipped, kept];
  return [`${directive} ${macro}`, ...first, "/* or */ #else", ...second, "#endif"];
}

const nested = (statement) => (scope) => (scope.nesting > 0 ? statement(scope) : undefined);

const kinds = [
  { weight: 4, write: classStatement },
  { weight: 2, write: partialFolds },
  { weight: 0.4, write: recursiveClass },
  { weight: 6, write: def },
  { weight: 3, write: multiclassStatement },
  { weight: 6, write: defm },
  { weight: 1.5, write: nested(foreach) },
  { weight: 1.2, write: nested(ifStatement) },
  { weight: 1.5, write: nested(letStatement) },
  { weight: 0.6, write: nested(defset) },
  { weight: 0.4, write: deftype },
  { weight: 0.4, write: preprocessor },
  { weight: 1.5, write: (scope) => [defvar(scope)] },
  { weight: 0.4, write: (scope) => [assertion(scope)] },
  { weight: 0.3, write: (scope) => [dump(scope)] },
];

export function statements(scope, most, least = 1) {
  const one = () => scope.random.firstOf(kinds, (kind) => kind.write(scope));
  return scope.random.several(least, most, one).flat();
}
