// Keystroke to painted result, on every bundled example.
import { readdirSync, readFileSync } from "node:fs";
import { inProject } from "../../scripts/lib/paths.js";
import { percentile } from "./rows.js";

/**
 * Each example gets a line with the number 9001, whose end is then edited. In Records it stands as
 * high as it can, so that every key evaluates all of the example but its includes. The other labs
 * always run the whole text.
 */
const belowIncludes = (lines) => lines.findLastIndex((line) => line.startsWith("include")) + 1;
const atEnd = (lines) => lines.length;
const groups = [
  ["Records", "web/examples", ".td", "9001", belowIncludes],
  ["Records", "web/examples/with-packs", ".td", "9001", belowIncludes],
  ["Basic block", "web/labs/block", ".tac", "9001", atEnd],
  ["SelectionDAG", "web/labs/seldag", ".dag", "(add typed, 9001)", atEnd],
  ["Metadata", "web/labs/metadata", ".ll", '!typed = !{!777} !777 = !{!"9001"}', () => 0],
];

/** Runs in the page: times the next key press, up to the end of the frame in which its row changes. */
function timeNextKey(result) {
  const shown = () =>
    [...result.querySelectorAll(".row-text")].find((row) => row.textContent.includes("9001"))
      ?.textContent;
  const before = shown();
  window.keyTime = new Promise((resolve) => {
    const start = ({ timeStamp }) => {
      const observer = new MutationObserver(() => {
        if ([before, undefined].includes(shown())) return;
        observer.disconnect();
        // A message posted from an animation frame arrives once that frame has been painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        requestAnimationFrame(() => port2.postMessage(0));
      });
      observer.observe(result, { subtree: true, childList: true, characterData: true });
    };
    addEventListener("keydown", start, { once: true, capture: true });
  });
}

async function typeInto(app, text, probe, placeIn) {
  const { keyboard } = app.page;
  const lines = text.split("\n");
  const above = placeIn(lines);
  await app.paste(lines.toSpliced(above, 0, probe).join("\n"));
  if (above < lines.length) {
    await keyboard.press("ControlOrMeta+Home");
    await app.source
      .locator(".cm-line")
      .nth(above)
      .click({ position: { x: 5, y: 5 } });
    await keyboard.press("End");
  }
  for (const _ of probe.split("9001")[1]) await keyboard.press("ArrowLeft");
  await app.row("9001").first().waitFor({ state: "attached" });

  const result = await app.result.elementHandle();
  const times = [];
  for (let key = 0; key < 20; key++) {
    // A fast typist's pace, varied so that keys fall on all parts of a frame.
    await app.page.waitForTimeout(80 + key);
    await result.evaluate(timeNextKey);
    await keyboard.press(key % 2 ? "Backspace" : `${key % 10}`);
    times.push(await app.page.evaluate(() => window.keyTime));
  }
  return times;
}

/** `open` gives the playground in a new page. */
export async function measureKeystrokes(open) {
  const row = (name, times) => ({
    name: `${name}, p95`,
    value: percentile(times, 0.95),
    unit: "ms",
    reference: `median ${percentile(times, 0.5).toFixed(0)} ms, ${times.length} keys`,
  });
  const rows = [];
  const all = [];
  for (const [lab, folder, extension, probe, placeIn] of groups) {
    const app = await open();
    await app.button(lab).click();
    await app.page.waitForLoadState("networkidle");
    const times = [];
    for (const name of readdirSync(inProject(folder)).filter((one) => one.endsWith(extension))) {
      const text = readFileSync(inProject(folder, name), "utf8");
      times.push(...(await typeInto(app, text, probe, placeIn)));
    }
    await app.page.close();
    rows.push(row(`  ${folder}`, times));
    all.push(...times);
  }
  return [row("Keystroke to painted result", all), ...rows];
}
