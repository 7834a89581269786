// Compares dagfold's numbering with the bitcode that llvm-as writes: each id's block, kind,
// distinctness, text or integer, and the id of each of its operands.
import { isDeepStrictEqual } from "node:util";
import { findProgram } from "../../scripts/lib/process.js";
import { builds } from "../support/programs.js";
import { quoted, runInShell } from "../support/shell.js";
import { comparedFields, metadataIn } from "./bitcode.js";

export const assembler = findProgram("llvm-as-22");
const analyzer = findProgram("llvm-bcanalyzer-22");
export const clang = findProgram("clang-22");
export const hasJudge = Boolean(assembler && analyzer);
export const withoutJudge = "llvm-as-22 is not installed (on Debian: llvm-22)";
export const withoutClang = "clang-22 is not installed";

const utf8 = (bytes) => Buffer.from(bytes, "latin1").toString();
const unquoted = (text) =>
  utf8(
    text
      .slice(text.indexOf('"') + 1, -1)
      .replace(/\\(..)/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))),
  );

/** What stands between the outermost brackets, split at its own commas. */
function partsOf(text) {
  const parts = [""];
  let depth = 0;
  for (const [token] of text.matchAll(/"[^"]*"|[^"()[\]{}<>,]+|./g)) {
    if (")]}>".includes(token)) depth--;
    if (depth === 1 && token === ",") parts.push("");
    else if (depth > 0) parts[parts.length - 1] += token;
    if ("([{<".includes(token)) depth++;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** The bitcode tells integers apart, and null values, but no others. */
function constantHeld(text) {
  const [, width, value] = /^i(\d+) (-?\d+|true|false)$/.exec(text) ?? [];
  if (width <= 64) return { true: "-1", false: "0" }[value] ?? value;
  return / (null|zeroinitializer|0|0\.0+e\+00|0x[HKLMR]0+)$/.test(text) ? "0" : "other";
}

function held({ kind, text }, idOf) {
  if (kind === "string" || kind === "local") return text;
  if (kind === "constant") return constantHeld(text);
  const parts = partsOf(text);
  if (kind === "tuple" || kind === "DIArgList") return parts.map(idOf);
  if (kind === "DIExpression") return { elements: parts.length };
  const fields = Object.fromEntries(parts.map((part) => part.split(/: (.*)/s)));
  // An empty string is null in every field but a file's `source`.
  const fieldId = (name) =>
    fields[name] === '""' && name !== "source" ? null : idOf(fields[name] ?? "null");
  if (kind === "GenericDINode") {
    return [fieldId("header"), ...partsOf(fields.operands ?? "").map(idOf)];
  }
  const compared = comparedFields[kind].filter((field) => field !== "-");
  return Object.fromEntries(
    compared.map((field) => {
      const name = field.replace(/^[#=]/, "");
      return [name, field[0] === "#" ? Number(fields[name] ?? 0) : fieldId(name)];
    }),
  );
}

/** dagfold's `order`, in the form of `metadataIn`. */
function entriesOf(order, bodies) {
  const numberOf = new Map(bodies.map(({ name }, index) => [name, index + 1]));
  const keyOf = (owner, isString, text) => JSON.stringify([owner, isString, text]);
  const leaves = new Map(
    order
      .filter(({ kind }) => /^(string|constant|local)$/.test(kind))
      .map((leaf) => [keyOf(leaf.function, leaf.kind === "string", leaf.text), leaf.id]),
  );
  return order.map((entry) => {
    const idOf = (operand) => {
      if (operand === "null") return null;
      if (operand[0] === "#") return Number(operand.slice(1));
      const isString = /^!?"/.test(operand);
      const text = isString ? unquoted(operand) : operand.replace(/^(?=-?\d+$)/, "i64 ");
      const find = (owner) => leaves.get(keyOf(owner, isString, text));
      return find(entry.function) ?? find(null);
    };
    const body = entry.function === null ? 0 : numberOf.get(entry.function);
    return {
      body,
      id: entry.id,
      kind: entry.kind,
      distinct: entry.distinct,
      holds: held(entry, idOf),
    };
  });
}

/** Each function with a body: its name, and where it defines each of its values. */
function bodiesIn(text) {
  return Array.from(text.matchAll(/^define [^@]*@("[^"]*"|[^(]+)([^\n]*)(.*?)^}/gms), (match) => {
    const [, name, header, body] = match;
    const values = [...header.matchAll(/%[\w.]+/g), ...body.matchAll(/%[\w.]+(?= = )/g)];
    const places = new Map(values.map(([value], index) => [value, index]));
    return { name: name[0] === '"' ? unquoted(name) : name, places };
  });
}

/** Bitcode has numbers for local values and text has names, so both give way to their ranks. */
function rankLocals(entries, placeOf) {
  const locals = entries.filter(({ kind }) => kind === "local");
  locals.sort((a, b) => a.body - b.body || placeOf(a) - placeOf(b));
  for (const [rank, local] of locals.entries()) local.holds = rank;
}

/** Whether Valgrind, if it is installed, sees llvm-as use freed memory. Its answer is then void. */
export async function isLlvmAtFault(text) {
  const valgrind = findProgram("valgrind");
  if (!valgrind) return false;
  const flags = [
    "-q",
    "--undef-value-errors=no",
    "--exit-on-first-error=yes",
    "--error-exitcode=9",
  ];
  const command = [valgrind, ...flags, assembler, "-disable-verify", "-o", "-"];
  return /inside a block of size \d+ free'd/.test((await runInShell(command, text)).stderr);
}

/**
 * Gives the number of ids, and the first that differs, if one does. Unless it `verifies`, LLVM takes
 * graphs that mean nothing as debug information.
 */
export async function judge(text, { verifies = true, flags = [] } = {}) {
  const assemble = quoted([assembler, ...(verifies ? [] : ["-disable-verify"]), "-o", "-"]);
  const dump = await runInShell(["sh", "-c", `${assemble} | ${quoted([analyzer, "-dump"])}`], text);
  if (dump.status !== 0 || dump.stderr) return { ids: 0, mismatch: { llvmRefuses: dump.stderr } };
  const expected = metadataIn(dump.stdout);
  rankLocals(expected, ({ holds }) => holds);

  const command = [...builds.native, "--lab", "metadata", "--dump-json", ...flags];
  const { status, stdout, stderr } = await runInShell(command, text);
  if (status !== 0) return { ids: expected.length, mismatch: { dagfoldRefuses: stderr } };
  const { order } = JSON.parse(utf8(stdout));
  const bodies = bodiesIn(text);
  const actual = entriesOf(order, bodies);
  rankLocals(actual, ({ body, holds }) => bodies[body - 1].places.get(holds.split(" ").at(-1)));
  const longer = actual.length > expected.length ? actual : expected;
  const index = longer.findIndex((_, at) => !isDeepStrictEqual(actual[at], expected[at]));
  const mismatch = { llvm: expected[index], dagfold: actual[index], text: order[index]?.text };
  return { ids: expected.length, mismatch: index < 0 ? undefined : mismatch };
}

/** The IR of a C or C++ file, with debug information. */
export async function compile(path, flags) {
  const command = [clang, "-g", "-S", "-emit-llvm", "-w", ...flags, path, "-o", "-"];
  const { status, stdout, stderr } = await runInShell(command, "");
  if (status !== 0) throw new Error(stderr);
  return stdout;
}
