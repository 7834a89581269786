// Reads the metadata in what `llvm-bcanalyzer -dump` prints.

/**
 * By the record's name: the kind of node, then what each of the record's numbers is. `-` is not
 * compared, `#name` is a plain number, `=name` is an id, and any other is an id plus 1, or 0 for null.
 */
const records = {
  LOCATION: "DILocation - #line #column =scope inlinedAt",
  GLOBAL_VAR_EXPR: "DIGlobalVariableExpression - var expr",
  SUBRANGE: "DISubrange - count lowerBound upperBound stride",
  ENUMERATOR: "DIEnumerator - - name",
  BASIC_TYPE: "DIBasicType - - name size #align",
  DERIVED_TYPE:
    "DIDerivedType - - name file #line scope baseType size #align offset - extraData - annotations",
  COMPOSITE_TYPE: `DICompositeType - - name file #line scope baseType size #align offset - elements -
    vtableHolder templateParams identifier discriminator dataLocation associated allocated rank
    annotations - specification - bitStride`,
  SUBROUTINE_TYPE: "DISubroutineType - - types",
  FILE: "DIFile - filename directory - checksum source",
  COMPILE_UNIT: `DICompileUnit - - file producer - flags - splitDebugFilename - enums retainedTypes -
    globals imports - macros - - - - sysroot sdk`,
  SUBPROGRAM: `DISubprogram - scope name linkageName file #line type #scopeLine containingType -
    #virtualIndex - unit templateParams declaration retainedNodes - thrownTypes annotations
    targetFuncName`,
  LEXICAL_BLOCK: "DILexicalBlock - scope file #line #column",
  LEXICAL_BLOCK_FILE: "DILexicalBlockFile - scope file #discriminator",
  NAMESPACE: "DINamespace - scope name",
  MODULE: "DIModule - file scope name configMacros includePath apinotes #line",
  TEMPLATE_TYPE: "DITemplateTypeParameter - name type",
  TEMPLATE_VALUE: "DITemplateValueParameter - - name type - value",
  GLOBAL_VAR: `DIGlobalVariable - scope name linkageName file #line type - - declaration
    templateParams #align annotations`,
  LOCAL_VAR: "DILocalVariable - scope name file #line type #arg - #align annotations",
  OBJC_PROPERTY: "DIObjCProperty - name file #line setter getter #attributes type",
  IMPORTED_ENTITY: "DIImportedEntity - - scope entity #line name file elements",
  MACRO: "DIMacro - - #line name value",
  MACRO_FILE: "DIMacroFile - - #line file nodes",
  EXPRESSION: "DIExpression",
  UnknownCode40: "DILabel - scope name file #line #column",
  UnknownCode41:
    "DIStringType - - name stringLength stringLengthExpression stringLocationExpression size",
  UnknownCode44: "DICommonBlock - scope declaration name file #line",
  UnknownCode45: "DIGenericSubrange - count lowerBound upperBound stride",
  UnknownCode47: "DIAssignID",
  UnknownCode48: `DISubrangeType - name file #line scope size #align - baseType lowerBound upperBound
    stride bias`,
  UnknownCode49: "DIFixedPointType - - name size",
};

/** The compared fields of each kind of node, written as above. */
export const comparedFields = Object.fromEntries(
  Object.values(records).map((layout) => {
    const [kind, ...fields] = layout.split(/\s+/);
    return [kind, fields];
  }),
);

const notNodes = /^(NAME|NAMED_NODE|GLOBAL_DECL_ATTACHMENT|INDEX|INDEX_OFFSET|STRINGS)$/;
const globalRecords = /^(GLOBALVAR|FUNCTION|ALIAS|UnknownCode1[458])$/;

const idOf = (number) => (number ? Number(number) - 1 : null);

function stringOf(line) {
  const bytes = line
    .trim()
    .slice(1, -1)
    .replace(/\\(x..|.)/g, (_, code) =>
      code.length > 1
        ? String.fromCharCode(Number.parseInt(code.slice(1), 16))
        : ({ n: "\n", t: "\t" }[code] ?? code),
    );
  return Buffer.from(bytes, "latin1").toString();
}

function nodeOf(name, numbers) {
  if (name === "NODE" || name === "DISTINCT_NODE" || name === "UnknownCode5") {
    return { kind: "tuple", distinct: name !== "NODE", holds: numbers.map(idOf) };
  }
  if (name === "ARG_LIST")
    return { kind: "DIArgList", distinct: false, holds: numbers.map(Number) };
  const distinct = (numbers[0] & 1n) === 1n;
  if (name === "GENERIC_DEBUG") {
    return { kind: "GenericDINode", distinct, holds: numbers.slice(3).map(idOf) };
  }
  if (!records[name]) throw new Error(`Unknown record ${name}`);
  const [kind] = records[name].split(" ");
  const holds = kind === "DIExpression" ? { elements: numbers.length - 1 } : {};
  for (const [index, field] of comparedFields[kind].entries()) {
    if (/^[#=]/.test(field)) holds[field.slice(1)] = Number(numbers[index]);
    else if (field !== "-") holds[field] = idOf(numbers[index]);
  }
  return { kind, distinct, holds };
}

function integerOf(name, numbers) {
  if (name !== "INTEGER") return name === "NULL" ? "0" : "other";
  const rotated = BigInt.asUintN(64, numbers[0]);
  return `${rotated & 1n ? -(rotated >> 1n || 1n << 63n) : rotated >> 1n}`;
}

/**
 * Gives `{body, id, kind, distinct, holds}` for each string, value and node. `body` counts the
 * functions that have one from 1. A local value holds its number in its function.
 */
export function metadataIn(dump) {
  const entries = [];
  const values = [];
  const blocks = [];
  let body = 0;
  let moduleCount = 0;
  let id = 0;
  let stringsLeft = 0;
  const add = (entry) => entries.push({ body, id: id++, ...entry });
  for (const line of dump.split("\n")) {
    if (stringsLeft > 0) {
      stringsLeft--;
      add({ kind: "string", distinct: false, holds: stringOf(line) });
      continue;
    }
    const [, closes, name, rest] = /^\s*<(\/?)(\w+)([^>]*)>/.exec(line) ?? [];
    if (closes) blocks.pop();
    if (closes || !name) continue;
    if (!rest.endsWith("/")) {
      blocks.push(name);
      if (name === "FUNCTION_BLOCK" && body++ === 0) moduleCount = id;
      if (name === "FUNCTION_BLOCK") id = moduleCount;
      continue;
    }
    const numbers = () => Array.from(rest.matchAll(/op\d+=(-?\d+)/g), ([, word]) => BigInt(word));
    const block = blocks.at(-1);
    if (block === "MODULE_BLOCK" && globalRecords.test(name)) values.push("other");
    if (block === "CONSTANTS_BLOCK" && body === 0 && name !== "SETTYPE") {
      values.push(integerOf(name, numbers()));
    }
    if (block !== "METADATA_BLOCK") continue;
    if (name === "STRINGS") stringsLeft = Number(numbers()[0]);
    if (name === "VALUE") {
      const value = Number(numbers()[1]);
      const kind = value < values.length ? "constant" : "local";
      add({ kind, distinct: false, holds: values[value] ?? value });
    } else if (!notNodes.test(name)) add(nodeOf(name, numbers()));
  }
  return entries;
}
