import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { findInstallation, makePacks } from "./scripts/lib/packs.js";

/** Vite's own list of licences misses the fonts, and what only the worker imports. */
function licencesOf(packages: string[]): Plugin {
  return {
    name: "licences",
    generateBundle() {
      for (const name of packages) {
        const source = readFileSync(new URL(`node_modules/${name}/LICENSE`, import.meta.url));
        this.emitFile({
          type: "asset",
          fileName: `licenses/${name.split("/").at(-1)}.txt`,
          source,
        });
      }
    },
  };
}

const packs: Plugin = {
  name: "packs",
  generateBundle() {
    const { files, warnings } = makePacks(findInstallation());
    for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
    for (const warning of warnings) this.warn(warning);
  },
};

export default defineConfig({
  root: "web",
  // Relative addresses let the site live under any path of any host.
  base: "./",
  plugins: [licencesOf(["@dagrejs/dagre", "@fontsource/geist", "@fontsource/geist-mono"]), packs],
  worker: { format: "es" },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    // Old enough for most visitors, and new enough for `light-dark()` and popovers.
    target: ["chrome123", "firefox125", "safari17.5"],
    license: { fileName: "licenses/libraries.md" },
  },
});
