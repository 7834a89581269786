// Cuts the linked module in two: engine.wasm runs a program and lists its result, and
// engine-rest.wasm has the code that only the other panels reach. CMake calls this after linking.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import binaryen from "binaryen";

const [wasmSplit] = process.argv.slice(2);

/** The bindings that a first result calls. Any other is in the rest. */
const firstBindings = "open|edit|advance|files|includesIn|summary|noteChanges|rows|pairs";
/** Virtual functions and callbacks that those never call. One that is not named here stays first. */
const laterCallees = [
  "ValueGraph|PatchedGraph|SessionExplainer|ReplayedTrace|Recorder|Lookout|Replay\\b",
  "tablegen::Keys::|inspect::(Scene|sceneOf|RootOwners|TableRecorder)",
  "RecordItems::(print|bits|allClasses)\\b|::datum\\b",
  "RecordsAssistant|tablegen::assist::",
].join("|");
const isLater = new RegExp(
  `^dagfold::wasm::(?!(${firstBindings}|embind_\\w+)\\()\\w+\\(|${laterCallees}`,
);

/** Binaryen writes a name's punctuation as `\28`. */
const plain = (name) =>
  name
    .replace(/\\([\da-f]{2})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replaceAll("(anonymous namespace)::", "");
/** Without the parameters, whose types say nothing about who calls it. */
const callee = (name) => plain(name).replace(/\(.*/s, "(");

const featureNames = [
  "simd",
  "exception-handling",
  "bulk-memory",
  "sign-ext",
  "nontrapping-float-to-int",
  "reference-types",
  "multivalue",
  "mutable-globals",
];
const features = featureNames.map((name) => `--enable-${name}`);

/** What is still reachable once the later functions are out of the table of indirect calls. */
function firstFunctions(module) {
  const { name, table, offset, data } = binaryen.getElementSegmentInfo(
    module.getElementSegmentByIndex(0),
  );
  // Equal functions were merged under one of their names, and so stand in the table twice.
  // Destructors run at every edit, and Embind's JavaScript keeps hold of its own functions.
  const staysFirst = (one) =>
    !isLater.test(callee(one)) ||
    /::~|emscripten::/.test(callee(one)) ||
    data.indexOf(one) !== data.lastIndexOf(one);
  module.removeElementSegment(name);
  module.addActiveElementSegment(table, name, data.filter(staysFirst), offset);
  module.setFeatures(binaryen.Features.All);
  module.runPasses(["remove-unused-module-elements"]);
  return Array.from({ length: module.getNumFunctions() }, (_, index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  )
    .filter((info) => info.body)
    .map((info) => info.name);
}

// In the order of their names, a template's instances lie side by side, and compress better.
const wasmOpt = fileURLToPath(new URL("../node_modules/binaryen/bin/wasm-opt", import.meta.url));
execFileSync(process.execPath, [
  wasmOpt,
  ...features,
  "-g",
  "--reorder-functions-by-name",
  "engine.wasm",
  "-o",
  "engine-whole.wasm",
]);
writeFileSync(
  "engine-first.txt",
  firstFunctions(binaryen.readBinary(readFileSync("engine-whole.wasm"))).join("\n"),
);
execFileSync(
  wasmSplit,
  [
    ...features,
    "--keep-funcs=@engine-first.txt",
    "engine-whole.wasm",
    "-o1=engine.wasm",
    "-o2=engine-rest.wasm",
  ],
  { stdio: "inherit" },
);
