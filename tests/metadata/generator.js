// Writes a module from a seed. Its graphs mean nothing as debug information: they are small, draw on
// few leaves and are defined in any order, so that nodes often merge, cascade and form cycles.
import { Random } from "../differential/generator/random.js";

/** Each kind's fields. After a name: `!` required; `$` string, `#` number, `~` number or node, `?` truth. */
const kinds = {
  DIAssignID: "",
  DIBasicType: "name$ size~ align# dataSize# encoding# num_extra_inhabitants# flags#",
  DICommonBlock: "scope! declaration name$ file line#",
  DICompileUnit: `language#! file! producer$ flags$ splitDebugFilename$ enums retainedTypes globals
    imports macros sysroot$ sdk$ isOptimized? dwoId#`,
  DICompositeType: `tag#! name$ scope file line# baseType size~ align# offset~ elements vtableHolder
    templateParams identifier$ discriminator dataLocation associated allocated rank~ annotations
    specification bitStride flags# runtimeLang# enumKind# num_extra_inhabitants#`,
  DIDerivedType: `tag#! name$ scope file line# baseType! size~ align# offset~ flags# extraData
    dwarfAddressSpace# annotations ptrAuthIsaPointer?`,
  DIEnumerator: "name$! value#! isUnsigned?",
  DIFile: "filename$! directory$! source$",
  // Whether `flags` keeps two of these apart depends on LLVM's hashes, which differ from run to run.
  DIFixedPointType: "name$ size~ align# encoding# kind# factor#",
  DIGenericSubrange: "count~ lowerBound~ upperBound~ stride~",
  DIGlobalVariable: `name$ linkageName$ scope file line# type isLocal? isDefinition? declaration
    templateParams annotations`,
  DIGlobalVariableExpression: "var! expr!",
  DIImportedEntity: "tag#! name$ scope! entity file line# elements",
  DILabel: "scope! name$! file! line#! column# isArtificial? coroSuspendIdx#",
  DILexicalBlock: "scope! file line# column#",
  DILexicalBlockFile: "scope! file discriminator#!",
  DILocalVariable: "name$ arg# scope! file line# type flags# align# annotations",
  DILocation: "line# column# scope! inlinedAt isImplicitCode? atomGroup# atomRank#",
  DIMacro: "type#! line# name$! value$",
  DIMacroFile: "line# file! nodes",
  DIModule: "scope! name$! configMacros$ includePath$ apinotes$ file line# isDecl?",
  DINamespace: "name$ scope! exportSymbols?",
  DIObjCProperty: "name$ file line# setter$ getter$ attributes# type",
  DIStringType:
    "name$ stringLength stringLengthExpression stringLocationExpression size~ align# encoding#",
  DISubprogram: `name$ linkageName$ scope file line# type scopeLine# containingType virtualIndex#
    thisAdjustment# flags# unit templateParams declaration retainedNodes thrownTypes annotations
    targetFuncName$ keyInstructions? isLocal? isOptimized? virtuality#`,
  DISubrange: "count~ lowerBound~ upperBound~ stride~",
  DISubrangeType:
    "name$ file line# scope size~ flags# baseType lowerBound~ upperBound~ stride~ bias~",
  DISubroutineType: "flags# cc# types!",
  DITemplateTypeParameter: "name$ type! defaulted?",
  DITemplateValueParameter: "name$ type defaulted? value!",
};
const alwaysDistinct = ["DIAssignID", "DICompileUnit"];

/** Several of these are one constant. */
const constants =
  `i32 0; i32 zeroinitializer; i32 1; i64 1; i64 0; i8 255; i8 -1; i1 true; i1 1; i32 u0x10;
  i32 16; i128 -170141183460469231731687303715884105728; double 1.0; double 0x3FF0000000000000;
  float 1.000000e+00; ptr null; ptr @target; ptr @"target"; i32 poison; i32 undef;
  [2 x i8] c"a\\00"; { i32, ptr } { i32 7, ptr @target }; <2 x i32> <i32 1, i32 2>;
  ptr getelementptr inbounds (i8, ptr @target, i64 4)`.split(/;\s+/);
const attachmentKinds = ["annotation", "prof", "noalias", "type", "zeta", "alpha", "llvm.loop"];

/** One graph, with globals and functions of its own. Islands share only leaves and small nodes. */
class Island {
  constructor(random, index) {
    this.random = random;
    this.index = index;
    this.size = random.pick([3, 5, 8, 14, 30]);
    this.distinctness = random.pick([0, 0.15, 0.4]);
    this.kinds = random.several(0, 3, () => random.pick(Object.keys(kinds)));
    this.isOdr = random.chance(0.2);
    this.isWide = random.chance(0.12);
    this.bodies = [];
  }

  name = (offset) => `!${this.index * 100 + offset}`;
  reference = () => this.name(this.random.between(0, this.size - 1));
  location = () => this.name(this.random.between(90, 92));
  string = () => this.random.pick(['"a"', '"\\61"', '"b"', '""', `"é\\0A\\22${this.index}"`]);

  operand(depth, isNullable = true) {
    const { random } = this;
    if (random.chance(0.6)) return this.reference();
    return random.either(
      () => `!${this.string()}`,
      () => random.pick(constants),
      () => (isNullable ? "null" : this.reference()),
      () => (depth < 2 ? this.node(depth + 1, false) : "!{}"),
    );
  }

  operands = (depth, most) => this.random.several(0, most, () => this.operand(depth)).join(", ");

  field(kind, field, depth) {
    const { random } = this;
    const [, name, type, required] = /^(\w+)([$#~?]?)(!?)$/.exec(field);
    if (!required && !random.chance(kind.length > 12 ? 0.2 : 0.3)) return [];
    const makers = {
      $: () => (kind === "DIGlobalVariable" ? '"g"' : this.string()),
      "#": () => (name === "language" ? "DW_LANG_C11" : random.between(0, 1)),
      "?": () => random.chance(0.5),
      "~": () => (random.chance(0.5) ? random.between(0, 1) : this.reference()),
      "": () => this.operand(depth, !required),
    };
    return [`${name}: ${makers[type]()}`];
  }

  special(kind, depth, isDistinct) {
    const fields = kinds[kind].split(/\s+/).filter(Boolean);
    const given = fields.flatMap((field) => this.field(kind, field, depth));
    if (kind === "DISubprogram" && !isDistinct) {
      given.push(this.random.pick(["spFlags: 0", "isDefinition: false"]));
    }
    return `!${kind}(${this.random.shuffled(given).join(", ")})`;
  }

  /** Members of a type with an identifier merge by name, whatever else they hold. */
  odr() {
    const { random } = this;
    const common = `scope: ${this.reference()}, line: ${random.between(1, 9)}`;
    const name = random.pick(['"a"', '"a"', '"b"', '""']);
    return random.either(
      () => `!DICompositeType(tag: DW_TAG_class_type, identifier: ${name})`,
      () => `!DIDerivedType(tag: DW_TAG_member, name: ${name}, ${common}, baseType: null)`,
      () => `!DIDerivedType(tag: 13, name: "a", ${common}, baseType: ${this.reference()})`,
      () => `!DISubprogram(linkageName: ${name}, ${common}, spFlags: 0)`,
    );
  }

  node(depth, isDistinct) {
    const { random } = this;
    if (this.isOdr && random.chance(0.7)) return this.odr();
    const kind = random.pick(this.kinds);
    if (kind && random.chance(0.5) && (isDistinct || !alwaysDistinct.includes(kind))) {
      return this.special(kind, depth, isDistinct);
    }
    if (this.isWide && depth === 0 && random.chance(0.3)) {
      const operands = Array(random.pick([32, 33, 257])).fill("null");
      for (const at of [0, 17, operands.length - 1]) operands[at] = this.name(random.between(0, 1));
      return `!{${operands.join(",")}}`;
    }
    if (random.chance(0.06)) return this.expression();
    if (random.chance(0.04)) {
      return `!GenericDINode(operands: {${this.operands(depth, 2)}}, tag: 1, header: ${this.string()})`;
    }
    return `!{${this.operands(depth, random.pick([1, 1, 2, 4]))}}`;
  }

  expression = () =>
    `!DIExpression(${this.random.pick(["", "DW_OP_deref", "6", "DW_OP_consts, 1"])})`;

  definitions() {
    const { random } = this;
    const nodes = Array.from({ length: this.size }, (_, offset) => {
      // A copy that refers to other nodes merges as soon as those do.
      if (offset > 0 && random.chance(0.25)) {
        const renamed = (name) => (random.chance(0.5) ? name : this.reference());
        this.bodies.push(random.pick(this.bodies).replace(/!\d+/g, renamed));
      } else {
        const isDistinct = random.chance(this.distinctness);
        this.bodies.push(`${isDistinct ? "distinct " : ""}${this.node(0, isDistinct)}`);
      }
      return `${this.name(offset)} = ${this.bodies.at(-1)}`;
    });
    const locations = [90, 91, 92].map((offset) => {
      const body = this.special("DILocation", 2, false);
      return `${this.name(offset)} = ${random.chance(0.2) ? "distinct " : ""}${body}`;
    });
    const variable = `${this.name(94)} = ${this.special("DILocalVariable", 2, false)}`;
    return [...nodes, ...locations, `${this.name(93)} = distinct !DIAssignID()`, variable];
  }

  attachments(separator, more = []) {
    const { random } = this;
    const node = () => (random.chance(0.85) ? this.reference() : this.node(1, false));
    const some = random.several(0, 2, () => `!${random.pick(attachmentKinds)} ${node()}`);
    return random
      .shuffled([...some, ...more])
      .map((attachment) => separator + attachment)
      .join("");
  }

  value() {
    const { random } = this;
    const plain = () => random.pick(["i32 %a", "i32 %b", "ptr %p", "i32 %v", "i32 7", "i64 1"]);
    const list = () => `!DIArgList(${random.several(0, 2, plain).join(", ")})`;
    return random.either(plain, plain, list, this.reference);
  }

  /** Its name, and its operands but for the location. */
  record(variable) {
    const { random } = this;
    const start = [this.value(), variable, this.expression()];
    return random.either(
      () => [random.pick(["value", "declare"]), start],
      () => ["label", [variable]],
      () => ["assign", [...start, this.name(93), this.value(), this.expression()]],
    );
  }

  instruction(usesIntrinsics) {
    const { random } = this;
    const records = random.several(0, 2, () => {
      const [name, operands] = this.record(usesIntrinsics ? this.name(94) : this.reference());
      if (!usesIntrinsics) return `#dbg_${name}(${[...operands, this.location()].join(", ")})`;
      const passed = operands.map((operand) => `metadata ${operand}`).join(", ");
      return `call void @llvm.dbg.${name}(${passed}), !dbg ${this.location()}`;
    });
    const argument = () => (random.chance(0.5) ? this.value() : this.operand(1, false));
    const operation = random.either(
      () => `call void @use(metadata ${argument()},\n    metadata ${argument()})`,
      () => `store { i32, i32 } { i32 1, i32 2 }, ptr %p, align 4`,
    );
    const more = [
      ...random.several(0, 1, () => `!dbg ${this.location()}`),
      ...(random.chance(0.1) ? [`!tbaa !{!"a"${", !{}".repeat(random.between(0, 3))}}`] : []),
    ];
    return [...records, operation + this.attachments(", ", more)];
  }

  entities(usesIntrinsics) {
    const { random } = this;
    const global = (number) => `@g${this.index}.${number}`;
    const makers = [
      () => `!${random.pick(["n", `n${this.index}`])} = !{${this.reference()}}`,
      (number) => `${global(number)} = global i32 0, align 4${this.attachments(", ")}`,
      (number) => `${global(number)} = ifunc void (), ptr @target${this.attachments(", ")}`,
      (number) => `declare${this.attachments(" ")} void ${global(number)}()`,
    ];
    const define = (number) =>
      [
        `define void ${global(number)}(i32 %a, i32 %b, ptr %p)${this.attachments(" ")} {`,
        "%v = add i32 %a, %b",
        ...random.several(0, 3, () => this.instruction(usesIntrinsics)).flat(),
        "ret void\n}",
      ].join("\n  ");
    const maker = random.pick([makers[0], define, define]);
    const users = random.several(1, 5, (number) =>
      (random.chance(0.6) ? maker : random.pick([...makers, define]))(number),
    );
    return [...users, ...this.definitions()];
  }
}

export function generate(seed, islandCount = 12) {
  const random = new Random(seed);
  // A module may have debug records or the older calls, but not both.
  const usesIntrinsics = random.chance(0.15);
  const islands = Array.from({ length: islandCount }, (_, index) => new Island(random, index));
  const entities = islands.flatMap((island) => island.entities(usesIntrinsics));
  entities.push("declare ptr @target()", "declare void @use(metadata, metadata)");
  return `${random.shuffled(entities).join("\n")}\n`;
}
