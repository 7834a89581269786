import type { LabLook } from "../look";
import cascade from "./cascade.ll?raw";
import clang from "./clang.ll?raw";
import cycles from "./cycles.ll?raw";
import fields from "./fields.ll?raw";
import optimised from "./optimised.ll?raw";
import owners from "./owners.ll?raw";
import waits from "./waits.ll?raw";

export default {
  colours: [
    [/;.*/y, "comment"],
    [/[!c]?"[^"]*"?/y, "string"],
    [/[!#]\d+/y, "label"],
    [/![\w.]+(?=\()/y, "type"],
    [/![-\w.$\\]+|#dbg_\w*/y, "operator"],
    [/[@%](?:"[^"]*"|[-\w.$]+)/y, null],
    [/\w+(?=:)/y, null],
    [
      /(?:distinct|define|declare|metadata|attributes|null|true|false)\b|(?:global|constant)(?= )/y,
      "keyword",
    ],
    [/(?:i\d+|ptr|void|half|float|double)\b(?![.$])/y, "type"],
    [/-?\d[\w.+-]*|(?:DW_|DIFlag|DISPFlag|CSK_)\w+/y, "number"],
    [/[\w.$]+/y, null],
    [/[!{}(),=|]/y, "punctuation"],
  ],
  lineComment: ";",
  placeholder: "Paste what clang -g -S -emit-llvm writes, or type nodes such as !0 = !{i32 1}",
  examples: [
    { id: "waits", text: waits, title: "A distinct node waits", about: "The walk, and the ids" },
    {
      id: "cascade",
      text: cascade,
      title: "Merges in turn",
      about: "Equal nodes, then their users",
    },
    { id: "cycles", text: cycles, title: "Cycles", about: "The forward references that are left" },
    { id: "owners", text: owners, title: "Who owns a node", about: "One function, until a second" },
    { id: "fields", text: fields, title: "A recursive type", about: "The true order of operands" },
    { id: "clang", text: clang, title: "Clang's output", about: "Three C functions at -O0" },
    { id: "optimised", text: optimised, title: "After inlining", about: "The same at -O2" },
  ],
} satisfies LabLook;
