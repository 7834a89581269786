// Runs every program, solution and quoted figure of the lessons and the lecture.
import { describe, expect, test } from "vitest";
import { readLecture, readLessons } from "../../scripts/lib/course.js";
import { capture } from "../../scripts/lib/process.js";
import { trivialAnswers } from "../../web/homework/exercise";
import { askLlvmConfig, llvmConfig } from "../support/programs.js";
import { exerciseOf, lacksLibraryFor, runProgram, verdictsOn } from "./support.js";

const lessons = readLessons();
const lecture = readLecture(lessons);

async function expectFigures({ program, figures }) {
  const { stdout, stderr } = await runProgram(program, "--stats");
  expect(stderr).toBe("");
  for (const { of, text } of figures.filter(({ kind }) => kind === "figure"))
    expect(JSON.parse(stdout)[of], of).toBe(Number(text));
  for (const { of } of figures.filter(({ kind }) => kind === "step")) {
    const [number, words] = of.split(/ (.*)/);
    const steps = (await runProgram(program, "--steps")).stdout.split("\n");
    expect(steps.find((line) => line.includes(words))).toMatch(new RegExp(`^ *${number}\\. `));
  }
  const requirements = figures.filter(({ kind }) => kind !== "figure" && kind !== "step");
  if (requirements.length > 0)
    expect(await verdictsOn(exerciseOf({ ...program, requirements }), [program.text])).toEqual([
      "pass",
    ]);
}

describe.for(lessons)("$title", ({ pages }) => {
  test("has a prediction, an exercise and its place in LLVM", () => {
    const { prediction } = pages.at(-2);
    expect(prediction.choices[prediction.right]).toBeTruthy();
    expect(pages.at(-1).practice.hint).toBeTruthy();
    expect(pages.map(({ html }) => html).join()).toMatch(/In LLVM.*<code>.*dagfold/s);
  });

  test.for(pages)("$title runs, and has the figures that it quotes", (page, { skip }) => {
    skip(...lacksLibraryFor(page.program.text));
    return expectFigures(page);
  });

  test("only the solution passes", async ({ skip }) => {
    const { exercise, solution, wrong } = pages.at(-1).practice;
    skip(...lacksLibraryFor(exercise.before));
    const trivial = trivialAnswers(exercise).map(([, answer]) => answer);
    const [first, ...others] = await verdictsOn(exercise, [solution, ...wrong, ...trivial]);
    expect(first).toBe("pass");
    expect(others).not.toContain("pass");
    // The wrong answers and the starting code are programs, and fail for what they compute.
    expect(wrong).not.toEqual([]);
    expect(others.slice(0, wrong.length + 1).join()).not.toContain("There is an error");
  });
});

test("the lecture takes 50 minutes, and has the figures that it quotes", async () => {
  expect(lecture.slides.reduce((sum, { minutes }) => sum + minutes, 0)).toBe(50);
  for (const slide of lecture.slides) await expectFigures(slide);
});

test("the installed LLVM has each class and function that a lesson names", async ({ skip }) => {
  skip(!llvmConfig, "LLVM's headers are not installed (on Debian: llvm-22-dev)");
  const boxes = lessons.flatMap(({ pages }) =>
    pages.flatMap(({ html }) => html.match(/In LLVM.*/s) ?? []),
  );
  // MLIR's may not be installed.
  const spans = boxes.join().match(/(?<=<code>)(?!mlir::)[\w:]*[A-Z][\w:]*(?=<\/code>)/g);
  const names = new Set(spans.flatMap((name) => name.split("::")));
  const places = [
    ...["ADT", "Analysis", "CodeGen", "IR", "TableGen", "Transforms/Scalar"].map(
      (folder) => `${askLlvmConfig("--includedir")}/llvm/${folder}`,
    ),
    // The writer's classes have no public header.
    `${askLlvmConfig("--libdir")}/libLLVMBitWriter.a`,
  ];
  const input = [...names].join("\n");
  const { stdout } = await capture(["grep", "-rhoaFf", "-", ...places], { input });
  expect(new Set(stdout.trim().split("\n"))).toEqual(names);
});
