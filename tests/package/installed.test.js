// The tarball, installed outside the checkout with no network.
import { readdirSync, readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { cppLibraries } from "../../scripts/lib/notices.js";
import { inProject, npmProgram, pinnedProgram, root } from "../../scripts/lib/paths.js";
import { findProgram } from "../../scripts/lib/process.js";
import { playgroundOn } from "../browser/actions.js";
import { serveSite } from "../browser/site.js";
import { llvmConfig, withoutLlvm } from "../support/programs.js";
import { Consumer } from "./consumer.js";
import { startServer } from "./server.js";
import { needsLlvm, snippetsIn } from "./snippets.js";

const consumer = new Consumer();
const installed = (name) => readFileSync(consumer.path(`node_modules/dagfold/${name}`), "utf8");
let server;

beforeAll(async () => {
  // What `prepare` would build is built already, and other tests are reading it.
  const pack = ["npm", "pack", "--ignore-scripts", "--silent", "--pack-destination"];
  const tarball = await consumer.run([...pack, consumer.folder], { cwd: root });
  await consumer.install("--offline", "--cache=cache", `./${tarball.trim()}`);
  server = await startServer(consumer.command);
});
afterAll(async () => {
  await server?.stop();
  consumer.remove();
});

test("it brings no other package, and no source", () => {
  const list = (name) => readdirSync(consumer.path(name)).filter((one) => !one.startsWith("."));
  expect(list("node_modules")).toEqual(["dagfold"]);
  const parts = ["LICENSE", "README.md", "dist", "docs", "package", "package.json"];
  expect(list("node_modules/dagfold")).toEqual(parts);
});

describe("docs/api.md", () => {
  test.for(snippetsIn("js"))("the code at line $line prints what it says", async (one, context) => {
    context.skip(needsLlvm(one) && !llvmConfig, withoutLlvm);
    expect(await consumer.runModule(one.code)).toBe(one.output);
  });

  test.for(snippetsIn("console"))("the commands at line $line do too", async ({ code }) => {
    const [, ...sessions] = code.split(/^\$ /m);
    for (const [command, ...output] of sessions.map((session) => session.split("\n")))
      expect(await consumer.run(["sh", "-c", command])).toBe(output.join("\n"));
  });

  test("the TypeScript passes a strict check, which wrong uses fail", async () => {
    const [{ code, output }] = snippetsIn("ts");
    consumer.write("right.ts", code);
    consumer.write("wrong.ts", readFileSync(new URL("misuse.ts", import.meta.url)));
    const flags = "--strict --exactOptionalPropertyTypes --module nodenext --target es2022";
    const files = ["--skipDefaultLibCheck", "right.ts", "wrong.ts"];
    await consumer.run([npmProgram("tsc"), ...flags.split(" "), ...files]);
    expect(await consumer.run([process.execPath, "right.js"])).toBe(output);
  });
});

describe("in Chromium", () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: findProgram("chromium-headless-shell", "chromium"),
    });
  });
  afterAll(() => browser.close());

  async function expectPage(folder, text) {
    const site = await serveSite(consumer.path(folder));
    onTestFinished(site.close);
    const page = await browser.newPage();
    await page.goto(site.url);
    await expect.poll(() => page.locator("body").innerText()).toBe(text.trim());
  }

  test("the page of docs/api.md works as it stands, and through a bundler", async () => {
    const [{ code, output }] = snippetsIn("html");
    consumer.write("index.html", code);
    await expectPage(".", output);

    consumer.write("index.html", code.replace(/"\.\/node_modules.*?"/, '"dagfold"'));
    await consumer.run([npmProgram("vite"), "build", "--base=./"]);
    await expectPage("dist", output);
  });

  test("`dagfold serve` opens a link that the API made, and the API reads the page's", async () => {
    const link = await consumer.runModule(`import { makeLink } from "dagfold";
      const options = { site: "${server.url}", macros: ["BIG"], files: { "n.td": "defvar n = 6;" } };
      console.log(await makeLink('include "n.td"\\n#ifdef BIG\\n!mul(n, 7)\\n#endif', options));`);
    const context = await browser.newContext({ permissions: ["clipboard-write"] });
    const app = playgroundOn(await context.newPage());
    await app.page.goto(link.trim());
    await expect.poll(app.rows).toEqual(["42"]);

    await app.append("\n!add(n, 1)");
    await expect.poll(app.rows).toEqual(["42", "7"]);
    await app.button("Share").click();
    await app.page.waitForURL((url) => url.hash.length > 1 && url.href !== link.trim());
    const values = await consumer.runModule(`import { evaluate, readLink } from "dagfold";
      const run = await evaluate(await readLink("${app.page.url()}"));
      console.log(run.lines.map((line) => line.value));`);
    expect(values).toBe("[ 42n, 7n ]\n");
  });
});

describe("the command", () => {
  test("reads and writes files, and fails on an error", async () => {
    consumer.write("include/n.td", "defvar n = 6;");
    consumer.write("a.td", 'include "n.td"\ndef A { int N = n; }');
    await consumer.run([consumer.command, "a.td", "-Iinclude", "--dump-json", "-o", "a.json"]);
    expect(JSON.parse(readFileSync(consumer.path("a.json"))).A.N).toBe(6);
    const { status, stderr } = await consumer.attempt([consumer.command, "a.td"]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^a\.td:1:9: error:/)]);
  });

  test("its help names `serve`", async () => {
    expect(await consumer.run([consumer.command, "--help"])).toMatch(/dagfold serve.*--dump-json/s);
  });

  test("`serve` listens on loopback, and has the site's files only", async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const status = async (path, headers) => (await fetch(server.url + path, { headers })).status;
    expect(await status("..%2Fcli.js")).toBe(404);
    expect(await status("missing.js")).toBe(404);
    expect(await status("index.html", { range: "bytes=9-2" })).toBe(200);
  });

  test("`serve` says what is wrong with a port", async () => {
    const { port } = new URL(server.url);
    for (const [given, message] of [
      [port, `port ${port} is in use`],
      ["http", "--port takes a number"],
    ]) {
      const { status, stderr } = await consumer.attempt([
        consumer.command,
        "serve",
        "--port",
        given,
      ]);
      expect([status, stderr]).toEqual([1, expect.stringContaining(`dagfold: error: ${message}`)]);
    }
  });
});

describe("the notices", () => {
  const compiled = ["fmt", "unordered_dense", "Emscripten", "musl", "libc++"];

  test.for([
    ["dist/package/NOTICES.txt", ["cli11", "sirv", "mrmime"]],
    // A font, what only a worker imports, and what that holds.
    ["dist/site/licenses/NOTICES.txt", ["preact", "@fontsource/geist", "@dagrejs/graphlib"]],
  ])("%s has the terms of each part", ([path, bundled]) => {
    const sections = installed(path).split(/\n={80}\n/);
    for (const name of ["dagfold", ...compiled, ...bundled]) {
      const title = sections.findIndex((one, at) => at % 2 === 1 && one.split(" ")[0] === name);
      expect(title, name).toBeGreaterThan(0);
      expect(sections[title + 1], name).toMatch(/warranties/i);
    }
  });

  test("the packs come with their licence", ({ skip }) => {
    skip(installed("dist/site/packs/index.json") === "{}", "the site was built without packs");
    expect(installed("dist/site/licenses/llvm.txt")).toMatch(/LLVM Exceptions.*Apache License/s);
  });
});

test("`cmake --install` gives the native command and its licences", async () => {
  const cmake = pinnedProgram("build", "cmake");
  await consumer.run([cmake, "--install", inProject("build/native"), "--prefix", "native"]);
  const command = consumer.path("native/bin/dagfold");
  expect(await consumer.run([command], { input: "!add(1, 2)" })).toBe("3\n");
  for (const name of cppLibraries(true))
    expect(readdirSync(consumer.path(`native/share/doc/dagfold/${name}`))).not.toEqual([]);
});
