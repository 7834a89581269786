import type { Finding } from "../../wasm";
import { labOfFile } from "../../wasm/labs";
import { inferredFolders } from "../files/input";
import { ownFiles, project } from "../files/project";
import { filesRead } from "../links/capture";
import { LinkError } from "../links/codec";
import type { Shared } from "../links/payload";
import { check } from "./checking";
import { type Exercise, fill, trivialAnswers } from "./exercise";
import { kinds } from "./kinds";
import { gapLines, isWriting, type Writing } from "./writing";

export interface Review {
  exercise: Exercise;
  /** What the solution has, for each requirement. */
  findings: Finding[];
  /** Why it cannot be handed out. Empty when it can. */
  fault: string;
  caution: string;
}

export function solutionLines(): string[] {
  const text = ownFiles.value.get(project.value.main) ?? "";
  return text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
}

/** The exercise, with only those of the other files that the run reads, and the solution's lines. */
function cut(writing: Writing): [exercise: Exercise, gap: string] {
  const { main, switches = [], macros, includePaths } = project.value;
  const lines = solutionLines();
  const [first, last] = gapLines(writing, lines.length);
  const read = filesRead();
  const exercise = {
    task: writing.task,
    hint: writing.hint,
    before: lines.slice(0, first - 1).join("\n"),
    start: writing.start,
    after: lines.slice(last).join("\n").trimEnd(),
    requirements: writing.requirements,
    ...{ main, switches, macros },
    files: project.value.files.filter(({ name }) => name !== main && read.includes(name)),
    includePaths: [...new Set([...includePaths, ...inferredFolders.value])],
  };
  return [exercise, lines.slice(first - 1, last).join("\n")];
}

async function faultOf(exercise: Exercise, solution: string): Promise<string> {
  if (exercise.requirements.length === 0) return "Add a requirement.";
  const blank = exercise.requirements.find(({ kind, text }) => kinds[kind]?.text && !text);
  const { fault, findings } = await check(exercise, solution);
  if (blank && findings.length > 0 && !kinds[blank.kind]?.isMeasured)
    return `Fill in "${kinds[blank.kind]?.name}".`;
  if (fault) return `Your solution does not pass. ${fault}`;
  for (const [name, answer] of trivialAnswers(exercise))
    if (!(await check(exercise, fill(exercise, answer))).fault)
      return `${name} passes. Lock more lines, or require more.`;
  return "";
}

/** Fills in what the solution measures, then tries the solution and the trivial answers. */
export async function review(writing: Writing): Promise<Review> {
  const [asWritten, gap] = cut(writing);
  const solution = fill(asWritten, gap);
  const { findings } = await check(asWritten, solution);
  const requirements = writing.requirements.map((one, index) => ({
    ...one,
    text: one.text || (findings[index]?.found ?? ""),
  }));
  // By now the run has ended, and the files that it read are known.
  const exercise = { ...cut(writing)[0], requirements };
  const canBeTyped = requirements.every(
    ({ kind, text }, index) =>
      kind === "prints" || (kind === "value" && (findings[index]?.isFromGap || gap.includes(text))),
  );
  const caution = canBeTyped
    ? "Students could type the required values in. Lock the lines that use their answer, or add a limit."
    : "";
  return { exercise, findings, fault: await faultOf(exercise, solution), caution };
}

/** What students get. It holds no line of the gap, and nothing of the teacher's view. */
export async function handOut(writing: Writing): Promise<Shared> {
  if (!isWriting(writing)) throw new LinkError("This exercise is damaged.");
  const { exercise, fault } = await review(writing);
  if (fault) throw new LinkError(`The exercise is not ready. ${fault.replaceAll("`", "")}`);
  const { main, switches, macros, includePaths } = exercise;
  const files = [{ name: main, text: fill(exercise, exercise.start) }, ...exercise.files];
  const title = project.value.title || "Homework";
  const lab = labOfFile(main);
  return { lab, title, main, files, switches, macros, includePaths, guide: { exercise } };
}
