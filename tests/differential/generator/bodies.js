// The parts of a record: template parameters, parents, and the lines of its body.
import { Writer } from "./expressions.js";
import { rangeList } from "./literals.js";
import { bitsOf, isBits, widthOf } from "./types.js";

/** A writer for one value, of a random depth. */
export const write = (scope) =>
  new Writer(scope.with({ depth: scope.random.pick([0, 1, 1, 1, 2, 2, 2, 3]) }));

export const block = (head, lines) => [`${head} {`, ...lines.map((line) => `  ${line}`), "}"];

/** Declares parameters in `scope`, and gives them with their text. */
export function declareParameters(scope) {
  const { random } = scope;
  const requiredCount = random.between(0, 4);
  const texts = [];
  const parameters = random.several(requiredCount, requiredCount + 1, (index) => {
    const optional = index >= requiredCount;
    const loose = !optional && random.chance(0.1);
    const parameter = { name: scope.freshName("p"), type: scope.someType(), optional, loose };
    const value = () => write(scope).assignable(parameter.type);
    texts.push(
      `${scope.spell(parameter.type)} ${parameter.name}${optional ? ` = ${value()}` : ""}`,
    );
    scope.variables.push(parameter);
    return parameter;
  });
  return { parameters, text: texts.length > 0 ? `<${texts.join(", ")}>` : "" };
}

/** Adds up to `most` candidates to `chosen`, such that no ancestor is inherited twice. */
export function chooseUnrelated(random, candidates, most, chosen, taken = []) {
  const all = [...chosen];
  for (const candidate of random.shuffled(candidates).slice(0, most)) {
    const inherited = [...taken, ...all.flatMap(({ ancestors }) => ancestors)];
    if (!candidate.ancestors.some((name) => inherited.includes(name))) all.push(candidate);
  }
  return all;
}

export function chooseParents(scope, most, taken) {
  const required = scope.required ? [scope.required] : [];
  return chooseUnrelated(scope.random, scope.world.classes, most, required, taken);
}

export function parentList(scope, parents) {
  const references = parents.map((parent) => {
    const text = write(scope).arguments(parent);
    return text || scope.random.chance(0.1) ? `${parent.name}<${text}>` : parent.name;
  });
  return references.length > 0 ? ` : ${references.join(", ")}` : "";
}

function valueFor(scope, field, type = field.type) {
  const { random } = scope;
  if (field.loose && random.chance(0.1)) return "?";
  const reader = scope.with({ rank: field.rank, loose: field.marked });
  if (!field.loose || !isBits(type) || random.chance(0.3)) return write(reader).assignable(type);

  // Unset bits of another field may stay in any `bits` value, as in an instruction's encoding.
  const sources = scope.variables.filter((each) => isBits(each.type) && each.rank < field.rank);
  const bit = () => {
    const source = random.pick(sources);
    if (!source || random.chance(0.4)) return random.pick(["?", "0", "1"]);
    return `${source.name}{${random.between(0, widthOf(source.type) - 1)}}`;
  };
  return `{${random.several(widthOf(type), widthOf(type), bit).join(", ")}}`;
}

/** `name = value` for a `let`, now and then for a range of bits between `brackets`. */
export function binding(scope, field, [open, close]) {
  const { random } = scope;
  if (!isBits(field.type) || random.chance(0.4)) return `${field.name} = ${valueFor(scope, field)}`;
  const width = random.between(1, Math.min(widthOf(field.type), 8));
  const range = rangeList(random, width, widthOf(field.type));
  return `${field.name}${open}${range}${close} = ${valueFor(scope, field, bitsOf(width))}`;
}

const nextRank = (scope) => 1 + scope.world.nameCount + scope.random.fraction() * 6;

function declareField(scope, fields) {
  const { random } = scope;
  // A field marked `field` may stay unresolved, so its partial folds get printed.
  const marked = random.chance(0.2);
  const unset = random.chance(0.15);
  const type = random.chance(0.1) ? scope.someBitsType() : scope.someType();
  const loose = marked || unset || (isBits(type) && random.chance(0.3));
  const field = { name: scope.freshName("f"), type, rank: nextRank(scope), marked, loose };
  const spelling = type === "string" && random.chance(0.2) ? "code" : scope.spell(type);
  const value = unset ? "" : ` = ${valueFor(scope, field)}`;
  fields.push(field);
  scope.variables.push({ ...field, opaque: unset });
  return `${marked ? "field " : ""}${spelling} ${field.name}${value};`;
}

function redeclareField(scope, fields) {
  const field = scope.random.pick(fields);
  return field && `${field.type} ${field.name} = ${valueFor(scope, field)};`;
}

function setField(scope, fields) {
  const field = scope.random.pick(fields);
  return field && `let ${binding(scope, field, "{}")};`;
}

export function defvar(scope, rank = 0) {
  const variable = { name: scope.freshName("v"), type: scope.someType(), rank };
  const value = write(rank ? scope.with({ rank }) : scope).of(variable.type);
  scope.variables.push(variable);
  return `defvar ${variable.name} = ${value};`;
}

const withoutName = (scope) =>
  scope.with({ variables: scope.variables.filter(({ name }) => name !== "NAME") });

export function assertion(scope) {
  const w = write(withoutName(scope));
  const truth = scope.random.either(
    () => `!or(${w.condition()}, 1)`,
    () => `!ge(!size(${w.of(scope.someListType())}), 0)`,
  );
  return `assert ${truth}, ${w.of("string")};`;
}

export const dump = (scope) =>
  `dump "value: " # !repr(${write(withoutName(scope)).of(scope.someType())});`;

const bodyItems = [
  { weight: 10, write: declareField },
  { weight: 4, write: setField },
  { weight: 0.4, write: redeclareField },
  { weight: 1.2, write: (scope) => defvar(scope, nextRank(scope)) },
  { weight: 0.7, write: assertion },
  { weight: 0.3, write: dump },
];

/** The lines of a record that starts with `head`, and all of its fields. */
export function record(outer, head, parents, mostItems) {
  const fields = parents.flatMap((parent) => parent.fields);
  const scope = outer.declaring(...fields);
  const lines = scope.random.several(0, mostItems, () =>
    scope.random.firstOf(bodyItems, (item) => item.write(scope, fields)),
  );
  return { fields, lines: lines.length > 0 ? block(head, lines) : [`${head};`] };
}
