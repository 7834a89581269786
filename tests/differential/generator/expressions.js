// Writes an expression of a given type. The forms that it can take are the rows of forms/.
import { dagForms } from "./forms/dags.js";
import { generalForms } from "./forms/general.js";
import { listForms } from "./forms/lists.js";
import { numberForms } from "./forms/numbers.js";
import { recordForms } from "./forms/records.js";
import { stringForms } from "./forms/strings.js";
import { bitLiteral, bitsLiteral, intLiteral, stringLiteral } from "./literals.js";
import { elementOf, isBits, isClass, isList, listOf, widthOf } from "./types.js";

const forms = [generalForms, numberForms, stringForms, listForms, dagForms, recordForms].flat();

/** The tools that a form uses to write its operands. */
export class Writer {
  constructor(scope) {
    this.scope = scope;
    this.random = scope.random;
  }

  /** A writer for the body of an operator that binds variables. */
  binding(...variables) {
    return new Writer(this.scope.declaring(...variables));
  }

  /** A new variable for the elements of a list. */
  element(list) {
    return { name: this.scope.freshName("x"), type: elementOf(list) };
  }

  of(type) {
    const { depth, slipRate } = this.scope;
    if (this.random.chance(slipRate)) return this.#slip(type);
    if (depth <= 0 || this.random.chance(0.25)) return this.#leaf(type);
    const inner = new Writer(this.scope.with({ depth: depth - 1 }));
    const fitting = forms.filter((form) => form.gives(type));
    return this.random.firstOf(fitting, (form) => form.write(inner, type));
  }

  /** An expression that can take a suffix, which a paste cannot. */
  primary(type) {
    for (;;) {
      const text = this.of(type);
      if (!text.includes(" # ")) return text;
    }
  }

  /** Hides from `text` the type that its place expects, which LLVM would apply before a suffix. */
  shielded(type, text) {
    return /^\w+$/.test(text) ? text : `!cast<${type}>(${text})`;
  }

  /** An int, or something that converts to one. */
  number() {
    if (this.random.chance(0.8)) return this.of("int");
    return this.of(this.random.chance(0.5) ? "bit" : this.scope.someBitsType());
  }

  condition() {
    return this.random.chance(0.8) ? this.of("bit") : this.number();
  }

  /** A value for a field or an argument, which converts implicitly. */
  assignable(type) {
    if (this.random.chance(0.75)) return this.of(type);
    if (type === "int") return this.of(this.random.pick(["bit", this.scope.someBitsType()]));
    if (type === "bit") return this.random.chance(0.5) ? this.of("bits<1>") : this.fitting(1);
    if (isBits(type)) return this.fitting(widthOf(type));
    if (type === "list<int>") return this.of(listOf(this.random.pick(["bit", "bits<4>"])));
    return isList(type) && this.random.chance(0.1) ? "[]" : this.of(type);
  }

  /** An int that fits in `width` bits. */
  fitting(width) {
    const mask = 2 ** Math.min(width, 40) - 1;
    if (this.random.chance(0.5)) return `!and(${this.number()}, ${mask})`;
    return String(this.random.between(width > 1 ? -2 : 0, Math.min(mask, 300)));
  }

  /** An operand for which some values are errors: a variable that gets no value, or `safe()`. */
  guarded(type, safe) {
    const opaque = this.random.pick(this.scope.variablesOf(type).filter((each) => each.opaque));
    return opaque && this.random.chance(0.7) ? opaque.name : safe();
  }

  /** A list of at least `length` elements. */
  longList(type, length) {
    return this.guarded(type, () => {
      const start = this.list(type, length, length + 1);
      return this.random.chance(0.5) ? start : `!listconcat(${start}, ${this.of(type)})`;
    });
  }

  list(type, least, most) {
    const element = elementOf(type);
    const elements = this.random.several(least, most, () => this.of(element));
    const isInferred = elements.length > 0 && ["int", "string", "dag"].includes(element);
    const suffix = isInferred && this.random.chance(0.85) ? "" : `<${this.scope.spell(element)}>`;
    // Without the space, `[{` would open a code block.
    return `[${elements.join(", ").replace(/^\{/, " {")}]${suffix}`;
  }

  /** The arguments of a class or multiclass, without brackets: by position, then by name. */
  arguments({ parameters }) {
    const positional = this.random.chance(0.6)
      ? parameters.length
      : this.random.between(0, parameters.length);
    const value = ({ type, loose }) =>
      loose && this.random.chance(0.4) ? "?" : this.assignable(type);
    const named = parameters
      .slice(positional)
      .filter(({ optional }) => !optional || this.random.chance(0.3))
      .map((parameter) => `${parameter.name} = ${this.assignable(parameter.type)}`);
    return [...parameters.slice(0, positional).map(value), ...this.random.shuffled(named)].join(
      ", ",
    );
  }

  instance(cls) {
    return `${cls.name}<${this.arguments(cls)}>`;
  }

  #slip(type) {
    if (this.random.chance(0.3)) return "?";
    const alike = (model) => {
      if (isList(model)) return listOf(alike(elementOf(model)));
      if (isClass(model)) return this.scope.someClass().name;
      if (["string", "dag"].includes(model)) return this.scope.someType();
      return this.random.pick(["int", "bit", this.scope.someBitsType()]);
    };
    return this.of(alike(type));
  }

  #leaf(type) {
    const variable = this.random.pick(this.scope.variablesOf(type));
    if (variable && this.random.chance(0.75)) return variable.name;
    const inner = new Writer(this.scope.with({ depth: this.scope.depth - 1 }));
    if (isList(type)) return inner.list(type, 0, 3);
    if (isBits(type)) return bitsLiteral(this.random, widthOf(type));
    if (isClass(type)) {
      const def = this.random.pick(this.scope.defsOf(type));
      return def ? def.name : inner.instance(this.scope.classNamed(type));
    }
    if (type === "dag") return this.random.pick(["(ins)", "(outs 1:$a)", '(ins outs, "s":$b, $c)']);
    return { int: intLiteral, bit: bitLiteral, string: stringLiteral }[type](this.random);
  }
}
