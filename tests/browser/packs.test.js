import { expect, test } from "vitest";
import { projectOf } from "../../web/files/project.ts";
import { decodeLink, encodeLink } from "../../web/links/codec.ts";
import { eventually, useSite } from "./harness.js";
import { needPack, packs } from "./packs.js";
import { makeFolder, withFiles } from "./workspace.js";

const openSite = useSite();
const open = async (options) => withFiles(await openSite(options));
const valueTypes = 'include "llvm/CodeGen/ValueTypes.td"\n';

/** Collects the names of the packs that a profile downloads. */
function watchPacks(fetched) {
  return (context) =>
    context.on("request", (request) =>
      fetched.push(...(/(\w+)-\w+\.bin$/.exec(request.url())?.slice(1) ?? [])),
    );
}

test("an instruction is written against Target.td, which is fetched once", async ({ skip }) => {
  needPack(skip, "llvm");
  const fetched = [];
  const app = await open({ before: watchPacks(fetched) });
  await app.paste(`// ${valueTypes}1`);
  await expect.poll(app.rows).toEqual(["1"]);
  expect(fetched).toEqual([]);

  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await app.page.route("**/*.bin", (route) => released.then(() => route.continue()));
  await app.choose("Examples", /^An LLVM/);
  await app.page.getByText(`Fetching the files of LLVM ${packs.llvm.version}… 0 B of`).waitFor();
  expect(await app.problems.count()).toBe(0);
  release();
  await eventually(app.result).toContain("7 records");
  await app.button(`LLVM ${packs.llvm.version}`).waitFor();

  await app.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.starts = [];
    Worker.prototype.postMessage = function (message) {
      if (message.m === "start") window.starts.push(Object.keys(message.a[0]).join());
      postMessage.call(this, message);
    };
  });
  await app.append("ADD.AsmString");
  await expect.poll(app.rows).toContain('"add $rd, $rs"');
  expect(new Set(await app.page.evaluate(() => window.starts))).toEqual(new Set(["texts"]));
  expect(await app.problems.count()).toBe(0);

  const fragment = await app.share();
  expect((await decodeLink(fragment.slice(1))).packs).toEqual({ llvm: packs.llvm.version });
  await app.page.reload();
  await expect.poll(app.rows).toContain('"add $rd, $rs"');
  expect(fetched).toEqual(["llvm"]);
});

test("a step marks its place in a pack's file, and a link returns to it", async ({ skip }) => {
  needPack(skip, "llvm");
  const app = await open({ text: `${valueTypes}def Mine : VTInt<24>;` });
  const marked = (one) => one.source.locator(".highlight").allTextContents();
  const slider = (one) => one.page.getByRole("slider", { name: "Step" });
  await app.row("int Size = 24").click();
  await app.button("Step forward").click();
  await expect.poll(app.activeTab).toBe("ValueTypes.td");
  await expect.poll(() => marked(app)).not.toEqual([]);
  expect(await app.source.evaluate((editor) => editor === document.activeElement)).toBe(false);

  const reader = await open({ fragment: await app.share() });
  await expect.poll(() => slider(reader).inputValue()).toBe("1");
  await expect.poll(() => marked(reader)).toEqual(await marked(app));
});

test("an MLIR operation is written against OpBase.td", async ({ skip }) => {
  needPack(skip, "mlir");
  const fetched = [];
  const app = await open({ before: watchPacks(fetched) });
  await app.choose("Examples", /^An MLIR/);
  await app.append("AddOp.traits");
  await expect.poll(app.rows).toContain("[Commutative, Pure]");
  expect(await app.problems.count()).toBe(0);
  expect(fetched).toEqual(["mlir"]);
});

test("a pack's file opens read-only at a place, and a copy of it wins", async ({ skip }) => {
  needPack(skip, "llvm");
  const app = await open({ text: `${valueTypes}def i32;` });
  await app.problems.getByRole("button", { name: /of ValueTypes\.td/ }).click();
  await expect.poll(app.activeTab).toBe("ValueTypes.td");
  await expect.poll(() => app.page.evaluate(() => getSelection().toString())).toBe("i32");
  await app.page.keyboard.type("x");
  expect(await app.page.evaluate(() => getSelection().toString())).toBe("i32");

  await app.button("Edit a copy").click();
  await app.paste("def Mine;");
  await expect.poll(app.rows).toContain("def i32");
  expect(await app.problems.count()).toBe(0);
});

test("a folder is completed from a pack only when the user says so", async ({ skip }) => {
  needPack(skip, "llvm");
  const fetched = [];
  const app = await open({ before: watchPacks(fetched) });
  await app.drop(makeFolder("Toy", { "Toy.td": `${valueTypes}i32.Size` }));
  await eventually(app.advice).toContain("Toy lacks llvm/CodeGen/ValueTypes.td");
  expect(fetched).toEqual([]);
  await app.button("Use LLVM 22").click();
  await expect.poll(app.rows).toEqual(["32"]);
});

test("a failed download can be tried again, and another version is pointed out", async ({
  skip,
}) => {
  needPack(skip, "llvm");
  const link = { ...projectOf(`${valueTypes}i32.Size`), packs: { llvm: "21.0.0" } };
  const app = await open({
    fragment: `#${await encodeLink(link)}`,
    before: (context) => context.route("**/*.bin", (route) => route.fulfill({ status: 503 })),
  });
  await eventually(app.advice).toContain("could not be fetched: the server answered 503");
  await app.page.context().unrouteAll();
  await app.button("Try again").click();
  await expect.poll(app.rows).toEqual(["32"]);
  await eventually(app.notice).toContain(`LLVM 21.0.0, and this page has ${packs.llvm.version}`);
});

test("a site without a pack says so", async () => {
  const app = await open({
    text: 'include "mlir/IR/OpBase.td"',
    before: (context) =>
      context.route("**/packs/index.json", (route) => route.fulfill({ json: {} })),
  });
  await eventually(app.advice).toContain("built without the files of MLIR");
  await eventually(app.problems).toContain("cannot find the file 'mlir/IR/OpBase.td'");
});
