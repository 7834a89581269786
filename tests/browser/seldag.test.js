// The SelectionDAG lab in the page.
import { expect, test } from "vitest";
import { eventually, useSite } from "./harness.js";

const open = useSite();

test("a merge cascade can be stepped through, and a pasted dump shared", async () => {
  const app = await open();
  await app.button("SelectionDAG").click();
  await expect.poll(app.rows).toContain("t9: i64 = xor t7, t7");
  await eventually(app.result).toContain("6 nodes, 2 merges");

  const map = app.steps.getByRole("table", { name: "CSE map" });
  const moves = app.steps.getByRole("table", { name: "Cascade" });
  const captions = () => app.graph.locator(".node text").allTextContents();
  async function next(sentence) {
    await app.button("Step forward").click();
    await eventually(app.steps).toContain(sentence);
  }
  await app.steps.getByRole("slider").fill("8");
  await eventually(app.steps).toContain("The one use of t4 is to move to t2.");
  await next("t6 leaves the map");
  await eventually(map.locator("[data-mark=removed]")).toBe("t6i64 = add t4, Constant:i64<1>");
  await next("t6 now uses t2 in place of t4.");
  await next("so t6 merges into it, and its users change in turn. t5 loses nsw");
  await eventually(map.locator("[data-mark=hit]")).toBe("t5i64 = add t2, Constant:i64<1>");
  await next("t8 leaves the map");
  await next("t8 now uses t5 in place of t6.");
  await app.button("Step forward").click();
  await next("so t8 merges into it");
  await next("t9 leaves the map");
  await eventually(moves.locator("tbody tr")).toBe("t4t2\nt6t5\nt8t7");
  await next("t9 now uses t7 in place of t8.");
  await next("so t9 enters the map again");
  await expect.poll(captions).toContain("t8: mul");
  await next("t8 has no users left and is deleted.");
  await expect.poll(captions).not.toContain("t8: mul");
  await app.button("Stop stepping").click();

  await app.paste("SelectionDAG has 4 nodes:\r\n  t2: i8 = abs t1\r\n    t1: i8 = add a:i8, 0\r\n");
  await expect.poll(app.rows).toEqual(["t2: i8 = abs a:i8"]);
  await app.page.getByRole("group", { name: "Switches" }).getByText("Fold").click();
  const unfolded = ["t1: i8 = add a:i8, Constant:i8<0>", "t2: i8 = abs t1"];
  await expect.poll(app.rows).toEqual(unfolded);
  await app.button("Share").click();
  await expect.poll(() => app.page.url()).toContain("#");
  const shared = await open({ fragment: new URL(app.page.url()).hash });
  await expect.poll(shared.rows).toEqual(unfolded);
});
