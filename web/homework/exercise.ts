import type { Requirement } from "../../wasm";
import type { TextFile } from "../files/project";
import { isText, listOf, shape } from "../links/guards";

/** As a link holds it. An answer is checked with these settings, whatever its own document has. */
export interface Exercise {
  task: string;
  hint: string;
  /** The locked lines above the gap, what fills the gap at first, and the locked lines below. */
  before: string;
  start: string;
  after: string;
  requirements: Requirement[];
  /** Its extension names the lab. */
  main: string;
  /** Those besides the main one. */
  files: TextFile[];
  switches: string[];
  macros: string[];
  includePaths: string[];
}

export const isRequirement = shape<Requirement>({ kind: isText, of: isText, text: isText });

export const isExercise = shape<Exercise>({
  task: isText,
  hint: isText,
  before: isText,
  start: isText,
  after: isText,
  requirements: listOf(isRequirement),
  main: isText,
  files: listOf(shape<TextFile>({ name: isText, text: isText })),
  switches: listOf(isText),
  macros: listOf(isText),
  includePaths: listOf(isText),
});

type Locked = Pick<Exercise, "before" | "after">;

/** The text above the gap, and the text below it. */
export function lockedText({ before, after }: Locked): [head: string, tail: string] {
  return [before && `${before}\n`, after && `\n${after}`];
}

/** The main file, with an answer in the gap. */
export function fill(exercise: Locked, answer: string): string {
  const [head, tail] = lockedText(exercise);
  return head + answer + tail;
}

/** Answers that take no thought, by what to call each. None of them may pass. */
export function trivialAnswers({ start, requirements }: Exercise): [name: string, gap: string][] {
  const values = requirements.flatMap(({ kind, text }) =>
    kind === "value" || kind === "prints" ? text : [],
  );
  return [
    ["The starting code", start],
    ["An empty answer", ""],
    ["A copy of the required value", values.join("\n")],
  ];
}
