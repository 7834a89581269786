import { readFileSync } from "node:fs";
import { inProject } from "../../scripts/lib/paths.js";

const manual = readFileSync(inProject("docs/api.md"), "utf8");

/** The code blocks of docs/api.md, each with the `text` block after it, which is what it prints. */
const snippets = Array.from(
  manual.matchAll(/^```(js|ts|html|console)\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms),
  ({ 1: language, 2: code, 3: output = "", index }) => {
    const line = manual.slice(0, index).split("\n").length;
    return { language, code, output, line };
  },
);

export const snippetsIn = (language) => snippets.filter((one) => one.language === language);
export const needsLlvm = ({ code }) => code.includes("llvm-config-22");
