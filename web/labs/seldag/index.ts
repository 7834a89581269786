import type { LabLook } from "../look";
import cascade from "./cascade.dag?raw";
import dump from "./dump.dag?raw";
import folds from "./folds.dag?raw";
import identity from "./identity.dag?raw";
import nested from "./nested.dag?raw";
import selection from "./selection.dag?raw";

export default {
  colours: [
    [/(\/\/|;|#(?! D:)).*/y, "comment"],
    [/(PLEASE submit|Stack dump:|\d\.\t).*|LLVM ERROR:|Cannot select:/y, "comment"],
    [/(SelectionDAG has |[A-Z][\w -]* selection DAG:|In function:).*/y, "comment"],
    [/\[\w+=[^\]]*\]|# D:\d/y, "comment"],
    [/<(\(|Mem:).*?\)(, [^<>]*|, <[\w-]+>)*>|'[^']*'/y, "string"],
    [/(replace|with|update|morph|root|prune|clear|find)\b(?!:)/y, "keyword"],
    [/(nuw|nsw|exact|disjoint|nneg|samesign|inbounds|nofpexcept)\b/y, "keyword"],
    [/(t\d+|0x[\da-f]{7,})\b(:\d+)?/y, null],
    [/(ch|glue|Untyped|((nx)?v\d+)?(i|b?f)\d+)\b/y, "type"],
    [/[%$@][\w.]+/y, "string"],
    [/-?\d[\w.]*([+-]\d+)?/y, "number"],
    [/(?<=(= |\(|find |morph \w+ ))[A-Za-z_]([\w.]|::)*/y, "operator"],
    [/[\p{L}_][\p{L}\w.]*/uy, null],
    [/[(),:=<>]/y, "punctuation"],
  ],
  lineComment: "//",
  placeholder: "Type (add (mul a, 2), (mul a, 2)), or paste a dump from llc.",
  examples: [
    {
      id: "cascade",
      title: "A merge cascade",
      about: "One replacement makes twins, and their users too",
      text: cascade,
    },
    {
      id: "nested",
      title: "Nested dags",
      about: "Quick to type, and shared as they are built",
      text: nested,
    },
    {
      id: "folds",
      title: "What getNode folds",
      about: "Constants, identities and undefined results",
      text: folds,
    },
    {
      id: "identity",
      title: "What makes a node the same",
      about: "Flags, alignment, volatile and glue",
      text: identity,
    },
    {
      id: "selection",
      title: "Instruction selection",
      about: "morph, find and prune",
      text: selection,
    },
    {
      id: "dump",
      title: "A dump from llc",
      about: "Paste one from a bug report, and see it as it stands",
      text: dump,
      switches: ["no-folding", "no-merging"],
    },
  ],
} satisfies LabLook;
