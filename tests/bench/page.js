// Measures the built page in Chromium. Run it directly, or through `npm run bench`.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { inProject } from "../../scripts/lib/paths.js";
import { playgroundOn } from "../browser/actions.js";
import { launchSite } from "../browser/site.js";
import { measureKeystrokes } from "./keystrokes.js";
import { percentile, printRow, ratioRow } from "./rows.js";

/** The probes are scripts that the page's policy would refuse, and each visit is a first one. */
const measuring = { bypassCSP: true, serviceWorkers: "block" };

async function open(site) {
  const page = await site.browser.newPage(measuring);
  await page.goto(site.url);
  const app = playgroundOn(page);
  await app.row("42").waitFor();
  return app;
}

/** Counts every request that began before the first row was in the document, finished or not. */
async function measureBytes(site) {
  const page = await site.browser.newPage(measuring);
  const requests = [];
  page.on("requestfinished", (request) => requests.push(request));
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector(".row")) window.firstResultAt ??= Date.now();
    }).observe(document, { subtree: true, childList: true });
  });
  await page.goto(site.url, { waitUntil: "networkidle" });
  const firstResultAt = await (await page.waitForFunction(() => window.firstResultAt)).jsonValue();
  const kilobytes = (some) => {
    const paths = new Set(some.map((one) => one.url().slice(site.url.length) || "index.html"));
    const sizes = [...paths].map((path) => gzipSync(readFileSync(inProject("dist/site", path))));
    return Buffer.concat(sizes).length / 1000;
  };
  const early = requests.filter((request) => request.timing().startTime <= firstResultAt);
  await page.close();
  return [
    { name: "Gzipped bytes before the first result", value: kilobytes(early), unit: "kB" },
    { name: "Gzipped bytes of the whole page", value: kilobytes(requests), unit: "kB" },
  ];
}

/** Runs in the page: times the next click, up to the frame in which Why names the field. */
function timeNextClick(name) {
  window.clickTime = new Promise((resolve) => {
    const start = ({ timeStamp }) => {
      const look = () =>
        document.querySelector(".reasons-subject")?.textContent.includes(name)
          ? resolve(performance.now() - timeStamp)
          : requestAnimationFrame(look);
      look();
    };
    addEventListener("click", start, { once: true, capture: true });
  });
}

async function measureExplaining(site) {
  const app = await open(site);
  await app.choose("Examples", /^An LLVM/);
  await app.row("def ").first().waitFor();
  const times = [];
  for (const field of ["Inst", "AsmString", "OutOperandList", "Constraints", "isCommutable"]) {
    await app.result.getByRole("searchbox").fill(`name:ADD ${field}=`);
    await app.row(` ${field} = `).waitFor();
    await app.page.evaluate(timeNextClick, `ADD.${field}`);
    await app.row(` ${field} = `).click();
    times.push(await app.page.evaluate(() => window.clickTime));
  }
  await app.page.close();
  const value = percentile(times, 0.5);
  return [{ name: "Click on a field to its reasons, on Target.td", value, unit: "ms" }];
}

async function scrollThrough(app) {
  await app.result.locator(".panel-body").hover();
  for (let turn = 0; turn < 40; turn++) {
    await app.page.mouse.wheel(0, turn < 30 ? 300 : 70_000);
    await app.page.waitForTimeout(16);
  }
}

/** Reads Chromium's trace, since the Long Tasks API is blind below 50 ms. */
async function measureLongestTask(site) {
  const app = await open(site);
  // The first action loads the scripts of Playwright, in a task that is not the page's.
  await app.paste("0");
  await site.browser.startTracing(app.page, { categories: ["toplevel"] });
  await app.paste(readFileSync(inProject("tests/browser/many-records.td"), "utf8"));
  await app.row("def R0_0").waitFor();
  await scrollThrough(app);
  await app.result.getByRole("searchbox").pressSequentially("R12_3", { delay: 80 });
  await app.result.getByRole("searchbox").clear();
  await app.result.getByRole("searchbox").pressSequentially("number=5", { delay: 80 });
  await app.result.getByRole("searchbox").clear();
  await app.source.press("ControlOrMeta+Home");
  await app.page.keyboard.type("def Typed;\n", { delay: 80 });
  await app.row("def Typed").waitFor();
  for (const view of ["Text", "JSON"]) {
    await app.button(view).click();
    await app.result.locator("pre").first().waitFor();
    await scrollThrough(app);
  }
  const { traceEvents } = JSON.parse(await site.browser.stopTracing());
  await app.page.close();

  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mains = traceEvents.filter((event) => event.args?.name === "CrRendererMain").map(threadOf);
  const tasks = traceEvents.filter((event) => event.dur && mains.includes(threadOf(event)));
  const value = percentile(
    tasks.map((task) => task.dur / 1000),
    1,
  );
  return [{ name: "Longest main-thread task with 30,000 records", value, unit: "ms" }];
}

/** Runs in the page: makes the calls of one keystroke on a worker of its own, for each text. */
async function timeEdits({ workerUrl, restUrl, birpcSource, included, texts }) {
  const { createBirpc } = await import(`data:text/javascript,${encodeURIComponent(birpcSource)}`);
  const worker = new Worker(workerUrl, { type: "module" });
  const remote = createBirpc(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (receive) => worker.addEventListener("message", (event) => receive(event.data)),
    },
  );
  await remote.load();
  await remote.complete(await WebAssembly.compileStreaming(fetch(restUrl)));
  const switches = { withIncluded: false, hidesDefaults: false, madeIn: "", madeAtUtf16: 0 };
  const list = { filter: "", only: "", opened: [], closed: [], ...switches };
  const rows = { list, first: 0, count: 64, document: 0 };
  const whole = {
    setup: {
      main: "main.td",
      includeFolders: [],
      libraryFolders: ["llvm"],
      macros: [],
      switches: [],
    },
    shelf: new Map(included.map(({ name, text }) => [name, new Blob([text])])),
  };
  const view = { asTree: false, mostNodes: 48, mostChildren: 12, first: 0, collapsed: [] };
  const picture = { view, focus: { item: "", field: "", steps: "" }, chosen: 0 };
  const times = [];
  for (const text of texts) {
    const changes = { ...(times.length === 0 && whole), texts: new Map([["main.td", text]]) };
    const start = performance.now();
    let slice = await remote.start(changes, 2e8, rows);
    while (!slice.outcome) slice = await remote.advance(rows);
    await remote.picture({ item: "", field: "" }, picture);
    times.push(performance.now() - start);
    const { errorCount, problems } = slice.outcome.summary;
    if (errorCount > 0) throw new Error(problems[0].message);
  }
  return times;
}

async function measureEditBelowTarget(site) {
  const folder = execFileSync("llvm-config-22", ["--includedir"], { encoding: "utf8" }).trim();
  const included = readdirSync(join(folder, "llvm"), { recursive: true })
    .filter((name) => name.endsWith(".td"))
    .map((name) => join("llvm", name))
    .map((name) => ({ name, text: readFileSync(join(folder, name), "utf8") }));
  const texts = Array.from(
    { length: 41 },
    (_, edit) => `include "llvm/Target/Target.td"\ndef R : Register<"r${edit}">;\n`,
  );
  const app = await open(site);
  const assets = readdirSync(inProject("dist/site/assets"));
  const [, ...edits] = await app.page.evaluate(timeEdits, {
    workerUrl: app.page.workers()[0].url(),
    restUrl: `${site.url}assets/${assets.find((name) => name.startsWith("engine-rest"))}`,
    birpcSource: readFileSync(fileURLToPath(import.meta.resolve("birpc")), "utf8"),
    included,
    texts,
  });
  await app.page.close();
  const references = texts.slice(0, 5).map((input) => {
    const start = performance.now();
    execFileSync("llvm-tblgen-22", ["-I", folder, "--null-backend"], { input });
    return performance.now() - start;
  });
  const [value, reference] = [edits, references].map((times) => percentile(times, 0.5));
  return [
    ratioRow(
      "Edit below Target.td, in the worker: faster",
      "ms",
      ["LLVM", reference],
      ["dagfold", value],
    ),
  ];
}

/** @returns {Promise<{name: string, value: number, unit: string, reference?: string}[]>} */
export async function measurePage() {
  const site = await launchSite();
  try {
    return [
      ...(await measureKeystrokes(() => open(site))),
      ...(await measureBytes(site)),
      ...(await measureExplaining(site)),
      ...(await measureLongestTask(site)),
      ...(await measureEditBelowTarget(site)),
    ];
  } finally {
    await site.close();
  }
}

if (process.argv[1] === import.meta.filename) {
  (await measurePage()).forEach(printRow);
}
