// Writes dist/package: the API with the page's WebAssembly modules, its types, and the server.
import { readFileSync } from "node:fs";
import typescript from "typescript";
import { defineConfig } from "vite";
import { noticePlugins } from "../scripts/lib/notices.js";
import { inProject } from "../scripts/lib/paths.js";

/** Puts each module beside the code, in a form that a user's bundler can follow too. */
const modules = {
  name: "modules",
  transform(code) {
    const address = /new URL\("\.\.\/build\/wasm\/([\w-]+\.wasm)"/g;
    return code.replace(address, (_, fileName) => {
      const source = readFileSync(inProject("build/wasm", fileName));
      this.emitFile({ type: "asset", fileName, source });
      return `new URL("./${fileName}"`;
    });
  },
};

const types = {
  name: "types",
  generateBundle() {
    for (const name of ["index", "types"]) {
      const text = readFileSync(inProject("package", `${name}.ts`), "utf8");
      const { outputText, diagnostics } = typescript.transpileDeclaration(text, {});
      for (const { messageText } of diagnostics) this.error(`${name}.ts: ${messageText}`);
      this.emitFile({ type: "asset", fileName: `${name}.d.ts`, source: outputText });
    }
    // The one in dist/ says CommonJS, for the command.
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "module" }\n' });
  },
};

const notices = noticePlugins({
  fileName: "NOTICES.txt",
  withCommand: true,
  remark: "This covers the API and the command. What the site holds is in ../site/licenses.",
});

export default defineConfig({
  root: inProject("package"),
  plugins: [modules, types, notices.collect(), notices.emit],
  resolve: { alias: { "./compile": inProject("package/compile.ts") } },
  ssr: { noExternal: true },
  build: {
    // Unlike a library build, this leaves addresses as they are written.
    ssr: true,
    emitAssets: true,
    outDir: inProject("dist/package"),
    emptyOutDir: true,
    target: "es2023",
    rolldownOptions: {
      input: { index: inProject("package/index.ts"), serve: inProject("package/serve.js") },
      output: { entryFileNames: "[name].js", chunkFileNames: "[name].js" },
    },
  },
});
