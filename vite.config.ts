import { defineConfig } from "vite";

export default defineConfig({
  root: "web",
  // Relative addresses let the site live under any path of any host.
  base: "./",
  worker: { format: "es" },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    // The first versions with `light-dark()`, on which the colours rest.
    target: ["chrome123", "firefox125", "safari17.5"],
    license: { fileName: "licenses.md" },
  },
});
