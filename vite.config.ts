import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig, type Plugin, transformWithOxc } from "vite";
import { course } from "./scripts/lib/course.js";
import { noticePlugins } from "./scripts/lib/notices.js";
import { findInstallation, makePacks } from "./scripts/lib/packs.js";

const notices = noticePlugins({
  fileName: "licenses/NOTICES.txt",
  withCommand: false,
  remark:
    "Where the site has the LLVM and MLIR packs, their licence is in llvm.txt, beside this file.",
});

const packs: Plugin = {
  name: "packs",
  generateBundle() {
    const { files, warnings } = makePacks(findInstallation());
    for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
    for (const warning of warnings) this.warn(warning);
  },
};

/** Writes the service worker, with this release's page and the names of its files. */
const offline: Plugin = {
  name: "offline",
  generateBundle: {
    order: "post",
    async handler(_options, bundle) {
      const html = bundle["index.html"];
      if (html?.type !== "asset") return this.error("The page has not been written yet.");
      const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      const id = createHash("sha256").update(assets.join()).digest("hex").slice(0, 12);
      const path = "web/offline/serviceWorker.ts";
      const { code } = await transformWithOxc(
        readFileSync(new URL(path, import.meta.url), "utf8"),
        path,
      );
      const source = `const release = ${JSON.stringify({ id, page: html.source, assets })};\n${code}`;
      this.emitFile({ type: "asset", fileName: "service-worker.js", source });
    },
  },
};

export default defineConfig({
  root: "web",
  // Relative addresses let the site live under any path of any host.
  base: "./",
  plugins: [course, packs, notices.collect(), notices.emit, offline],
  worker: { format: "es", plugins: () => [notices.collect()] },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    // Old enough for most visitors, and new enough for `light-dark()` and popovers.
    target: ["chrome123", "firefox125", "safari17.5"],
  },
});
