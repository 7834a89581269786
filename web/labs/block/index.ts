import type { LabLook } from "../look";
import distance from "./distance.tac?raw";
import expression from "./expression.tac?raw";
import first from "./first.tac?raw";
import laws from "./laws.tac?raw";
import memory from "./memory.tac?raw";
import neighbours from "./neighbours.tac?raw";
import swap from "./swap.tac?raw";

export default {
  colours: [
    [/(?:\/\/|#).*/y, "comment"],
    [/live\b/y, "keyword"],
    [/(?<![\w)\]])%\d+/y, "label"],
    [/\d\w*/y, "number"],
    [/[\p{L}\p{N}_]+(?=\s*\[)/uy, "type"],
    [/[\p{L}\p{N}_]+/uy, null],
    [/[-+*/%<>&|^~]=?|[=!]=/y, "operator"],
  ],
  lineComment: "//",
  placeholder: "Type an expression or statements, such as x = (a + b) * (a + b)",
  examples: [
    { id: "first", text: first, title: "Value numbering", about: "Four statements, three values" },
    { id: "expression", text: expression, title: "One expression", about: "From a tree to a DAG" },
    { id: "laws", text: laws, title: "Five switches", about: "What each optimisation saves" },
    { id: "memory", text: memory, title: "Loads and stores", about: "A store kills a load" },
    {
      id: "neighbours",
      text: neighbours,
      title: "Stores that cannot alias",
      about: "Another element, or another array",
    },
    { id: "swap", text: swap, title: "A swap", about: "Only the labels move" },
    {
      id: "distance",
      text: distance,
      title: "A loop's body",
      about: "Cleaning up after a simple compiler",
    },
  ],
} satisfies LabLook;
