// The course, the lecture and the reference, as a student goes through them.
import { expect, test } from "vitest";
import { readLecture, readLessons, readOperators } from "../../scripts/lib/course.js";
import { lacksLibraryFor } from "../course/support.js";
import { violationsOn } from "./axe.js";
import { eventually, useSite } from "./harness.js";

const open = useSite();
const lessons = readLessons();
/** Less to paint. */
const small = { viewport: { width: 1100, height: 560 }, reducedMotion: "reduce" };
const verdictOn = ({ page }) => page.getByRole("status", { name: "Verdict" });
const choicesOn = ({ page }) =>
  page.getByRole("group", { name: "Your prediction" }).locator("button");
const heading = ({ page }, name) => page.getByRole("heading", { name, exact: true }).waitFor();

test("every lesson can be completed, and rejects a wrong answer", async () => {
  const app = await open({ text: "// mine\n!add(1, 1)", ...small });
  // Found by class: over 48 pages, finding by role would take most of the time.
  const guide = app.page.locator(".guide");
  const turnTo = async (title) => {
    await app.page.locator(".turning > :last-child").click();
    await guide.locator("h3", { hasText: title }).waitFor();
  };
  const editor = app.page.locator(".cm-content");
  await app.button("Lessons").click();
  await guide.getByText(lessons[0].title).click();
  const runnable = lessons.filter(({ pages }) => !lacksLibraryFor(pages[0].program.text)[0]);
  for (const lesson of lessons) {
    for (const page of lesson.pages) {
      if (page !== lessons[0].pages[0]) await turnTo(page.title);
      if (page.prediction) {
        await eventually(editor).toContain("Predict first");
        await guide.locator(".predictions button").nth(page.prediction.right).click();
        await eventually(guide.locator(".verdict")).toMatch(/^Right/);
        await eventually(editor).not.toContain("Predict first");
      }
      if (!page.practice || !runnable.includes(lesson)) continue;
      for (const [answer, verdict] of [
        [page.practice.wrong[0], /^Not yet\. (?!There is an error|The locked|The engine)/],
        [page.practice.solution, /^Correct\./],
      ]) {
        await app.paste(answer);
        await guide.getByText("Check", { exact: true }).click();
        await eventually(guide.locator(".verdict")).toMatch(verdict);
      }
    }
  }

  await app.page.reload();
  await heading(app, "Exercise");
  await app.button("Lessons").click();
  await app.page.getByText(`${runnable.length} of ${lessons.length} done`).waitFor();
  await app.button("Close Learn").click();
  await app.button("Close Lesson").click();
  await eventually(app.source).toContain("// mine");
}, 300_000);

test("a lesson is done by touch on a phone, from its own link", async () => {
  const phone = {
    viewport: { width: 375, height: 667 },
    hasTouch: true,
    isMobile: true,
    reducedMotion: "reduce",
  };
  const app = await open({ fragment: "#lesson/folding", bypassCSP: true, ...phone });
  await heading(app, "From the inside out");
  const rowOf = async (name) => (await app.button(name).boundingBox()).y;
  expect(await rowOf("Share")).toBe(await rowOf("Lessons"));
  await app.button("Step forward").tap();
  await app.button("Next").tap();
  await app.button("Next").tap();
  await choicesOn(app).last().tap();
  await app.page.getByText("Not quite.").waitFor();
  await app.button("Next").tap();

  await app.source.getByText("load").last().tap();
  await app.page.keyboard.type("9");
  await eventually(app.notice).toContain("locked");
  await app.source.locator(".cm-line").first().tap();
  await app.page.keyboard.press("Backspace");
  await app.page.keyboard.press("Backspace");
  await app.page.keyboard.type("4;");
  await app.button("Check").tap();
  await eventually(verdictOn(app)).toMatch(/^Correct/);
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await expect.poll(() => violationsOn(app)).toEqual([]);

  // The answer waits for the student's return.
  await app.button("Back").tap();
  await heading(app, "Predict");
  await app.button("Next").tap();
  await eventually(app.source).toContain("count = 4;");
});

test("the lecture's link presents every slide, in each lab", async () => {
  const app = await open({ fragment: "#lecture", bypassCSP: true, ...small });
  for (const { caption, program } of readLecture(lessons).slides) {
    await app.page.getByText(caption).waitFor();
    const headings = app.page.locator(".panel:not(.source) > header h2");
    await eventually(headings).toBe(program.panels.join("\n"));
    await app.page.locator(".node, .row-text, .slots").first().waitFor();
    if (program.view.step)
      await eventually(app.graph).toContain(`After step ${program.view.step.index + 1} of`);
    expect(await app.problems.count(), caption).toBe(0);
    if (program.main === "main.dag") await expect.poll(() => violationsOn(app)).toEqual([]);
    await app.button("Next slide (PageDown)").click();
  }
});

test("the reference is searched and run, and the gallery has every lab", async () => {
  const app = await open({
    fragment: "#reference",
    colorScheme: "dark",
    bypassCSP: true,
    ...small,
  });
  const learn = app.page.getByRole("region", { name: "Learn" });
  const forms = learn.locator("h4");
  await forms.first().waitFor();
  const operators = readOperators().map(({ form }) => form);
  expect(await forms.allTextContents()).toEqual(expect.arrayContaining(operators));

  await app.page.getByRole("searchbox", { name: "Search the reference" }).fill("con");
  await eventually(forms.first()).toBe("!con(a, b, …)");
  await app.button("Run !con(a, b, …)").click();
  await expect.poll(app.rows).toEqual(["(ins a:$x, b:$y)"]);
  await expect.poll(() => violationsOn(app)).toEqual([]);

  await app.button("Gallery").click();
  await eventually(learn.locator("h3")).toBe("Records\nBasic block\nSelectionDAG\nMetadata");
  await learn.getByRole("button", { name: /Two trillion/ }).click();
  await eventually(app.sharing).toContain("41");
});
