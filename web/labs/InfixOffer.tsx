import type { JSX } from "preact";
import { mainFileOf } from "../../wasm/labs";
import { change, open } from "../documents/document";
import type { Run } from "../engine/evaluator";
import { normalise } from "../files/paths";
import { projectOf } from "../files/project";

/** Past this, a text is no first attempt at an expression. */
const longestText = 5000;

// Only a guess at what the writer meant: the lab itself decides what the lines say.
const hasOnlyInfixSigns = /^[\w\s()[\];:=+*/%<>&|^~-]*$/;
const hasInfixOperator = /[\w)\]]\s*(?::?=|[+*/%&|^]|<<|-(?!\d)|(?<!\s)-)\s*[\w(~-]/;
const tableGenWord = /\b(?:class|def\w*|let|foreach|include|multiclass|int|bits?|string|dag)\b/;

function isInfix(line: string): boolean {
  const code = line.replace(/\/\/.*/, "");
  return hasOnlyInfixSigns.test(code) && hasInfixOperator.test(code) && !tableGenWord.test(code);
}

/** The lines to take to the Basic block lab, if an error lies on one. */
function infixIn({ program: { texts, setup }, summary }: Run): string | undefined {
  const text = texts.get(setup.main);
  // Between braces, an assignment is a field that lacks its `let`.
  if (!text || text.length > longestText || text.includes("{")) return undefined;
  const lines = text.split(/\r?\n/);
  const isMeant = summary.problems.some(
    ({ severity, place }) =>
      severity === "error" &&
      normalise(place.file) === setup.main &&
      isInfix(lines[place.line - 1] ?? ""),
  );
  const taken = lines.filter((line) => isInfix(line) || /^\s*live\s/.test(line));
  return isMeant ? `${taken.join("\n")}\n` : undefined;
}

export function InfixOffer({ run }: { run: Run }): JSX.Element | null {
  const text = infixIn(run);
  if (!text) return null;
  const take = (): void => {
    if (open({ project: projectOf(text, mainFileOf("block")), label: "Draft" })) change({});
  };
  return (
    <li class="problem offer">
      <span>This looks like infix, which the Basic block lab reads.</span>
      <button type="button" class="button small" onClick={take}>
        Open in Basic block
      </button>
    </li>
  );
}
