import { Random } from "./random.js";
import { bitsOf, elementOf, isClass, isList, listOf } from "./types.js";

/**
 * What may be written at one place of a program.
 *
 * A variable is `{name, type, rank?, loose?, opaque?}`. A field's value reads only variables of a
 * lower rank, which rules out cycles. A loose variable may never get a value, so only a loose place
 * reads it. An opaque one is expected to get none, so it needs no guard against a bad value.
 */
export class Scope {
  /** Shared by the whole program. A class is `{name, parameters, fields, ancestors}`. */
  world = { classes: [], multiclasses: [], defs: [], aliases: [], macros: [], nameCount: 0 };
  variables = [];
  /** How much deeper an expression may nest. */
  depth = 3;
  /** How much deeper a statement may nest. */
  nesting = 2;
  rank = Number.POSITIVE_INFINITY;
  loose = false;
  /** The name of the record being defined, where it can be written. */
  self = undefined;
  /** The class that every record must have, for an enclosing `let` or `defset`. */
  required = undefined;
  /** Whether statements run exactly once, so that later ones can name their records. */
  certain = true;
  /** The loop variables that make names unique; null where only anonymous records are safe. */
  iterators = [];
  /** The multiclass being defined: `{name, parameters, defs, classes, ancestors}`. */
  multiclass = undefined;

  constructor(seed) {
    this.random = new Random(seed);
    /** How often a value ignores its type. LLVM accepts many such slips, and so must dagfold. */
    this.slipRate = this.random.chance(0.1) ? 0.025 : 0;
  }

  with(changes) {
    return Object.assign(Object.create(Scope.prototype), this, changes);
  }

  /** An inner scope, whose declarations end with it. */
  declaring(...variables) {
    return this.with({ variables: [...this.variables, ...variables] });
  }

  freshName(prefix) {
    return `${prefix}${this.world.nameCount++}`;
  }

  classNamed(name) {
    return this.world.classes.find((candidate) => candidate.name === name);
  }

  isA(type, wanted) {
    return type === wanted || (isClass(type) && this.classNamed(type).ancestors.includes(wanted));
  }

  readableVariables() {
    return this.variables.filter(
      ({ rank = 0, loose }) => rank < this.rank && (this.loose || !loose),
    );
  }

  variablesOf(type) {
    return this.readableVariables().filter((variable) => this.isA(variable.type, type));
  }

  defsOf(type) {
    return this.world.defs.filter(({ classes }) => classes.includes(type));
  }

  someClass() {
    return this.random.pick(this.world.classes);
  }

  someBitsType() {
    return bitsOf(this.random.pick([1, 2, 3, 4, 4, 4, 8, 8, 16, 33, 64]));
  }

  /** A type whose values `!eq` can compare. */
  someScalarType() {
    const types = ["int", "int", "string", "string", "bit", this.someBitsType()];
    return this.random.pick([...types, this.someClass().name]);
  }

  /** Often the type of a variable in reach, so that variables get used. */
  someType() {
    const variable = this.random.pick(this.variables);
    if (variable && this.random.chance(0.35)) return variable.type;
    const plain = this.random.chance(0.17) ? "dag" : this.someScalarType();
    if (this.random.chance(0.72)) return plain;
    return this.random.chance(0.85) ? listOf(plain) : listOf(listOf(plain));
  }

  someListType() {
    const variable = this.random.pick(this.variables.filter(({ type }) => isList(type)));
    return variable && this.random.chance(0.6) ? variable.type : listOf(this.someType());
  }

  /** Writes a type, now and then through a `deftype`. */
  spell(type) {
    const alias = this.world.aliases.find((candidate) => candidate.type === type);
    if (alias && this.random.chance(0.5)) return alias.name;
    return isList(type) ? listOf(this.spell(elementOf(type))) : type;
  }
}
