import { expect, test } from "vitest";
import { eventually, useSite } from "./harness.js";

const openSite = useSite();
const product = "(mul (add x, 1000), (add x, 1000))";
const tower = "def op;\ndef Tower { dag D = !foldl((op), !range(40), acc, i, (op acc, acc)); }";

async function open(text, options) {
  const app = await openSite({ text, reducedMotion: "reduce", ...options });
  return {
    ...app,
    openDetail: () => app.sharing.getByText("What is shared most").click(),
    verdict: app.sharing.getByRole("status"),
    outcome: app.sharing.locator(".outcome"),
    pick: (label, word) => app.sharing.getByRole("combobox", { name: label }).selectOption(word),
    collisions: async () => Number(await app.sharing.locator(".totals b").first().textContent()),
  };
}

test("the detail starts closed, and its counts do not depend on what was typed before", async () => {
  const app = await open(product);
  // Two dags of 24 bytes, a record and an integer of 16; the tree repeats all but one dag.
  await eventually(app.sharing.locator(".figure small")).toBe("136 bytes\n80 bytes");
  expect(await app.sharing.getByRole("table").count()).toBe(0);
  await app.openDetail();
  await eventually(app.sharing.getByRole("row", { name: /^dag/ }).locator("td")).toBe(
    "3\n\n33%\n2\n48 B",
  );

  const plot = app.sharing.getByRole("img", { name: /requests made/ });
  const points = () => plot.locator("polyline:not(.bound)").getAttribute("points");
  const first = await points();
  const column = async (index) =>
    (await app.sharing.locator(`.pools td:nth-of-type(${index})`).allTextContents()).reduce(
      (sum, cell) => sum + Number(cell),
      0,
    );
  expect(await plot.getAttribute("aria-label")).toBe(
    `${await column(1)} requests made ${await column(4)} unique nodes`,
  );
  await app.paste(`${product}\n!range(700)`);
  await expect.poll(points).not.toBe(first);
  await app.paste(product);
  await expect.poll(points).toBe(first);
});

test("a most shared node that is out of sight is drawn under its users", async () => {
  const app = await open("!foreach(i, !range(200), (op i))\n!listconcat(!range(900, 950), [150])");
  await expect.poll(app.figures).toEqual(["453", "452"]);
  await app.sharing.getByRole("button", { name: "Fill the window" }).click();
  await app.openDetail();
  await app.sharing.getByRole("button", { name: /150 ×2/ }).click();
  await expect
    .poll(app.nodes)
    .toEqual(["list […], 50 children not drawn", "int 150, used 2 times", "dag op"]);
  await app.graph.getByRole("button", { name: /\(op 150\)/ }).click();
  await eventually(app.graph.locator(".node-text")).toBe("(op 150)");
});

test("a lookup shows its key, hash and probes; a weak hash collides and agrees", async () => {
  const app = await open(product);
  await expect.poll(app.nodes).toHaveLength(4);
  await app.graph.locator(".node", { hasText: "add" }).click();
  await app.button("Find in the table").click();
  await eventually(app.outcome).toMatch(/^Insert after \d probes?: the dag \(add x, 1000\) is new/);
  await eventually(app.sharing.getByRole("list", { name: "Words of the key" })).toMatch(
    /^00000407 kind: dag.*id of the operator add.*id of child 1: 1000$/,
  );
  const before = await app.collisions();

  await app.pick("Hash", "constant");
  await app.pick("Size", "tiny");
  await eventually(app.sharing).toContain("of 16 slots are taken");
  await expect.poll(app.collisions).toBeGreaterThan(before + 5);
  await eventually(app.verdict).toContain("Same results.");
  await eventually(app.sharing.getByRole("list", { name: "Slots probed" })).toMatch(
    /^slot 0 equal hash, other key.*empty, so the key is new$/,
  );

  await app.sharing.getByRole("slider").press("End");
  await eventually(app.outcome).toContain("the dag (mul");
  await app.button("Next collision").click();
  await eventually(app.outcome).toContain("No later lookup collides.");
  await app.button("Previous lookup").click();
  await eventually(app.outcome).toMatch(/^Hit after \d+ probes: the dag \(add x, 1000\)/);

  const shown = await app.outcome.textContent();
  await app.button("Share").click();
  await expect.poll(() => app.page.url()).toContain("#");
  const reopened = await open(undefined, { fragment: new URL(app.page.url()).hash });
  await eventually(reopened.outcome).toBe(shown);
  await eventually(reopened.graph.getByRole("complementary")).toContain("(add x, 1000)");
});

test("on a phone, the table takes a tree of trillions, and stops a hopeless hash", async () => {
  const app = await open(tower, { viewport: { width: 375, height: 667 }, hasTouch: true });
  await expect.poll(app.figures).toEqual(["2,199,023,255,551", "41"]);
  await app.button("Inside the table").tap();
  await app.pick("Hash", "kind");
  await eventually(app.sharing.locator(".totals")).toContain("usually");
  await eventually(app.verdict).toContain("Same results.");

  await app.paste("!size(!range(50000))");
  await eventually(app.verdict).toContain("Stopped early.");
  expect(await app.rows()).toEqual(["50000"]);
  await app.pick("Hash", "mixing");
  await eventually(app.verdict).toContain("Same results.");
  await app.sharing.getByRole("spinbutton").fill("40001");
  await app.page.keyboard.press("Enter");
  await eventually(app.outcome).toMatch(/the int 399\d\d is new/);
  await eventually(app.sharing).toContain("256 → 1,024 → 4,096");
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});
