import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { eventually, useSite } from "./harness.js";

const openSite = useSite();
const product = "(mul (add x:$a, 3), (add x:$a, 3))";
const tower = "def op;\ndef Tower { dag D = !foldl((op), !range(40), acc, i, (op acc, acc)); }";

/** Without motion, a drawing is in its place as soon as it is there. */
async function open(text, nodeCount, options) {
  const app = await openSite({ text, reducedMotion: "reduce", ...options });
  await expect.poll(app.nodes).toHaveLength(nodeCount);
  const node = (label) => app.graph.locator(".node", { hasText: label }).first();
  return {
    ...app,
    node,
    canvas: app.graph.getByRole("application"),
    card: app.graph.getByRole("complementary", { name: "Selected node" }),
    press: (name) => app.graph.getByRole("button", { name, exact: true }).click(),
    flip: () => app.graph.getByRole("switch", { name: "Shared" }).click(),
    boxOf: (label) => node(label).locator(".body").boundingBox(),
    async save(format) {
      await app.button("Export the graph").click();
      const [download] = await Promise.all([
        app.page.waitForEvent("download"),
        app.graph.getByRole("button", { name: format }).click(),
      ]);
      return readFileSync(await download.path());
    },
  };
}

test.for([
  ["no-preference", true],
  ["reduce", false],
])("the switch gives the tree, with motion set to %s", async ([reducedMotion, moves]) => {
  const app = await open(product, 4, { reducedMotion });
  await expect.poll(() => app.graph.locator(".node").count()).toBe(4);
  // The first change to the page shows where the copies start.
  await app.canvas.evaluate((canvas) => {
    new MutationObserver(() => {
      const sums = [...canvas.querySelectorAll(".node[data-key]")]
        .filter((node) => node.textContent.includes("add"))
        .map((node) => node.parentNode.transform.baseVal[0].matrix.e);
      if (sums.length === 2) window.gaps = [...(window.gaps ?? []), sums[1] - sums[0]];
    }).observe(canvas, { subtree: true, childList: true, attributeFilter: ["transform"] });
  });
  await app.flip();
  await expect.poll(app.nodes).toHaveLength(7);
  await expect.poll(() => app.graph.locator(".node").count()).toBe(7);
  const gaps = await app.page.evaluate(() => window.gaps);
  expect(gaps[0] < gaps.at(-1)).toBe(moves);
  expect(await app.graph.locator(".wire-label").allTextContents()).toContain("0:$a");
});

test("a node shows its users and places, collapses, and holds still through an edit", async () => {
  const app = await open(product, 4);
  await app.node("add").click();
  await eventually(app.card).toContain("(add x:$a, 3)");
  await eventually(app.card.getByRole("list", { name: "Users" })).toMatch(/child 0.*child 1/);
  await eventually(app.card.getByRole("list", { name: "Places" })).toBe("1:61:21");
  await app.card.getByRole("button", { name: "column 21" }).click();
  await expect.poll(() => app.page.evaluate(() => `${getSelection()}`)).toBe("(add x:$a, 3)");

  const before = await app.boxOf("add");
  await app.paste(product.replaceAll("3", "4"));
  await eventually(app.card).toContain("(add x:$a, 4)");
  expect(await app.boxOf("add")).toEqual(before);

  await app.press("Collapse");
  await expect.poll(app.nodes).toEqual(["dag mul", "dag add, used 2 times, 2 children not drawn"]);
  await eventually(app.graph).toContain("2 more nodes not drawn");
  await app.press("Expand all");
  await expect.poll(app.nodes).toHaveLength(4);
});

test("the pointer and the keys pan, zoom, fit and walk the graph", async () => {
  const app = await open(product, 4);
  await app.press("Fit");
  const home = await app.boxOf("mul");
  const { x, y } = await app.canvas.boundingBox();
  await app.page.mouse.move(x + 20, y + 20);
  await app.page.mouse.down();
  await app.page.mouse.move(x + 70, y + 30);
  await app.page.mouse.up();
  expect((await app.boxOf("mul")).x).toBeCloseTo(home.x + 50, 1);
  await app.page.mouse.wheel(0, -200);
  await expect.poll(async () => (await app.boxOf("mul")).width).toBeGreaterThan(home.width * 1.2);
  await app.press("Fit");
  expect(await app.boxOf("mul")).toEqual(home);

  await app.canvas.press("Shift+ArrowLeft");
  expect((await app.boxOf("mul")).x).toBeGreaterThan(home.x);
  await app.canvas.press("-");
  expect((await app.boxOf("mul")).width).toBeLessThan(home.width);
  await app.canvas.press("0");
  expect(await app.boxOf("mul")).toEqual(home);

  await app.canvas.press("ArrowDown");
  await app.canvas.press("ArrowDown");
  await eventually(app.graph.locator("[aria-live]")).toBe("dag add, used 2 times");
  await app.canvas.press("Enter");
  await expect.poll(app.nodes).toHaveLength(2);
  await app.canvas.press("Escape");
  await expect.poll(() => app.card.count()).toBe(0);

  await app.press("Show the graph as text");
  await eventually(app.graph.getByRole("list", { name: "The graph as text" })).toContain(
    "Node 1: dag mul child 0 is node 2 (add); child 1 is node 2 (add)",
  );
});

test("on a phone, a tap selects and a pinch zooms", async () => {
  const app = await open(product, 4, { viewport: { width: 375, height: 667 }, hasTouch: true });
  await app.node("add").tap();
  await eventually(app.card).toContain("2 uses");
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  const { x, y, width } = await app.boxOf("add");
  const screen = await app.page.context().newCDPSession(app.page);
  const touch = (type, ...offsets) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: offsets.map((offset, id) => ({ id, x: x + offset, y })),
    });
  await touch("touchStart", -40, 40);
  await touch("touchMove", -80, 80);
  await touch("touchEnd");
  await expect.poll(async () => (await app.boxOf("add")).width).toBeCloseTo(2 * width, 0);
});

test("a tree of trillions says what is hidden, and can be widened and entered", async () => {
  const app = await open(tower, 41);
  await app.flip();
  await eventually(app.graph).toContain("2,199,023,255,503 more nodes not drawn");
  await app.press("More");
  await eventually(app.graph).toContain("2,199,023,255,455 more nodes not drawn");
  expect(await app.figures()).toEqual(["2,199,023,255,551", "41"]);
  expect((await app.save("DOT")).toString().match(/^ {2}n\d+ \[/gm)).toHaveLength(41);
  expect((await app.save("SVG")).toString()).toContain("2,199,023,255,455 more nodes not drawn");

  await app.press("Fit");
  await app.node("not drawn").click();
  await app.press("Draw from here");
  await eventually(app.graph).toContain("Around (op (op");
  await app.press("Back to the top");
  await eventually(app.graph.locator(".card title")).toBe("record Tower");
});

test("pages lead to every value and every child", async () => {
  const app = await open("foreach i = 0...29 in def R#i { int N = i; }", 24);
  await app.press("Later");
  await eventually(app.graph).toContain("values 25–30 of 30");
  expect(await app.nodes()).toContain("int 29");
  await app.press("Earlier");
  await eventually(app.graph).toContain("values 1–24 of 30");

  await app.paste("!range(14)");
  await app.node("2 children not drawn").click();
  await app.press("Draw from here");
  await app.press("Later");
  await eventually(app.graph).toContain("children 12–13 of 14");
  expect((await app.nodes()).slice(1)).toEqual(["int 12", "int 13"]);

  await app.paste("!listsplat(7, 20)");
  await app.press("Back to the top");
  await eventually(app.graph).toContain("8 more edges not drawn");
});

test("markup in strings stays text in every export", async () => {
  const app = await open(
    'def op; def "<i>&amp;" { dag D = (op "</text><script>", "\\"];\\\\N\\n\u0001"); }',
    3,
  );
  const svg = await app.page.evaluate((text) => {
    const file = new DOMParser().parseFromString(text, "image/svg+xml");
    return {
      tags: [...new Set([...file.querySelectorAll("*")].map((element) => element.localName))],
      labels: [...file.querySelectorAll("text")].map((label) => label.textContent),
      fill: file.querySelector(".node .body")?.getAttribute("fill"),
    };
  }, (await app.save("SVG")).toString());
  expect(svg.tags.sort().join(" ")).toBe("g path rect style svg text title tspan");
  expect(svg.labels).toEqual(
    expect.arrayContaining(["<i>&amp;", '"</text><script>"', '""];\\N␊␁"']),
  );
  expect(svg.fill).toMatch(/^#[0-9a-f]{6}$/);

  const dot = (await app.save("DOT")).toString();
  expect(dot).toContain('[label="<i>&amp;amp;",');
  expect(dot).toContain('[label="\\"\\"];\\\\N␊␁\\"",');

  const colourCount = await app.page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return new Set(new Uint32Array(data.buffer)).size;
    },
    [...(await app.save("PNG"))],
  );
  expect(colourCount).toBeGreaterThan(20);
});

test("results keep up with typing while a layout never ends", async () => {
  const app = await openSite({
    before: (context) =>
      context.route(/layout\.worker/, (route) =>
        route.fulfill({ contentType: "text/javascript", body: "" }),
      ),
  });
  await app.paste("!add(1, 2)");
  await expect.poll(app.rows).toEqual(["3"]);
  await app.append("\n[7, 7]");
  await expect.poll(app.figures).toEqual(["4", "3"]);
  expect(await app.nodes()).toEqual([]);
});
