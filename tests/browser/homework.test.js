// An exercise goes from a teacher to students and back, through links alone.
import { inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { capture } from "../../scripts/lib/process.js";
import { builds } from "../support/programs.js";
import { violationsOn } from "./axe.js";
import { eventually, useSite } from "./harness.js";

const open = useSite();

const solved = `class Square<int n> {
  int Is = !mul(n, n);
}
def A : Square<3>;
def B : Square<12>;
`;
const task = "Square <b>n</b>. <img src=x onerror=alert(1)>";

async function copiedBy({ page, button, notice }, name) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(name).click();
  await eventually(notice).toContain("Link copied");
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).toContain("#v2.");
  return read();
}

test("an exercise is written, answered and checked", async () => {
  const teacher = await open({ text: solved, bypassCSP: true, reducedMotion: "reduce" });
  const box = (name) => teacher.page.getByLabel(name, { exact: true });
  const readiness = teacher.page.getByRole("status", { name: "Readiness" });
  for (const name of ["Lessons", "Homework", "Write an exercise"])
    await teacher.button(name).click();
  await box("Task").fill(task);
  await teacher.source.getByText("Is").click();
  await teacher.button("Use the selected lines").click();
  await box("Starting code").fill("  int Is = 9;");
  await teacher.button("A value").click();
  await box("Of").fill("A.Is");
  await eventually(readiness).toContain("The starting code passes.");
  await teacher.button("Share").click();
  await eventually(teacher.notice).toContain("The exercise is not ready.");

  await teacher.page.getByText("Add a requirement").click();
  await teacher.button("A value").click();
  await box("Of").last().fill("B.Is");
  // The gap follows its lines.
  await teacher.source.press("ControlOrMeta+Home");
  await teacher.page.keyboard.type("// Squares\n");
  await eventually(readiness).toMatch(/^Ready/);
  await expect.poll(() => violationsOn(teacher)).toEqual([]);
  const handout = await copiedBy(teacher, "Copy the link to hand out");
  expect(await copiedBy(teacher, "Share")).toBe(handout);
  expect(String(inflateSync(Buffer.from(handout.split("#v2.")[1], "base64url")))).not.toContain(
    "mul",
  );

  const student = await open({
    fragment: new URL(handout).hash,
    bypassCSP: true,
    reducedMotion: "reduce",
  });
  const verdict = student.page.getByRole("status", { name: "Verdict" });
  await student.page.getByText(task).waitFor();
  await student.page.getByLabel("Your name").fill("Bo");
  await student.button("Check").click();
  await eventually(verdict).toBe("Not yet. B.Is is 9, not 144.");
  await expect.poll(() => violationsOn(student)).toEqual([]);
  const answers = [await copiedBy(student, "Copy the link to hand in")];
  await student.page.getByLabel("Your name").fill("Zoë");
  await student.paste("int Is = !mul(n, n, 1);");
  await student.button("Lessons").click();
  await student.page.goto(handout);
  await student.button("Go on with your answer").click();
  await eventually(student.source).toContain("n, n, 1");
  await student.button("Check").click();
  await eventually(verdict).toMatch(/^Correct/);
  answers.push(await copiedBy(student, "Copy the link to hand in"));

  await teacher.page.getByText("For the teacher").click();
  await box("The links that were handed in").fill(`Mine: ${answers.join(" and mine: ")}`);
  await teacher.button("Check them all").click();
  await eventually(teacher.page.getByRole("table", { name: "Marks" }).locator("td")).toBe(
    "Bo\nfail\nB.Is is 9, not 144.\nZoë\npass\n",
  );
  expect((await capture([...builds.native, "check", handout, ...answers])).stdout).toMatch(
    /link 1 +Bo +fail +`B.Is` is `9`, not `144`.\nlink 2 +Zoë +pass\n\n1 of 2 passed/,
  );

  // The teacher's own draft is as it was.
  await teacher.button("Close Homework").click();
  await expect.poll(teacher.text).toBe(solved);
});
