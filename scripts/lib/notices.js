// The licences of all that is bundled into the site and the package, taken from what is installed.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inProject } from "./paths.js";
import { licenceFolder } from "./setup.js";

/** @typedef {{title: string, text: string}} Notice */

const read = (...path) => readFileSync(join(...path), "utf8").trim();
const ownLicence = read(inProject("LICENSE"));

/** The conda package for each folder that C++ includes from. The runtime covers those with none. */
const cppPackages = {
  ankerl: "unordered_dense",
  boost: "libboost-headers",
  CLI: "cli11",
  emscripten: null,
  fmt: "fmt",
  nlohmann: "nlohmann_json",
  sys: null,
};

/** The C++ libraries that the engine includes, with those of the command or without. */
export function cppLibraries(withCommand) {
  const sources = readdirSync(inProject("core"), { recursive: true }).filter(
    (path) => /\.(h|cpp)$/.test(path) && (withCommand || !path.startsWith("cli/")),
  );
  const folders = sources.flatMap(
    (path) => read(inProject("core", path)).match(/(?<=^#include <)\w+(?=\/)/gm) ?? [],
  );
  return [...new Set(folders)].sort().flatMap((folder) => {
    if (folder in cppPackages) return cppPackages[folder] ?? [];
    throw new Error(`Name the package of <${folder}/…> in scripts/lib/notices.js.`);
  });
}

/** What Emscripten links into every module, by its place in Emscripten's folder. */
const runtime = {
  "Emscripten and Embind": "LICENSE",
  musl: "system/lib/libc/musl/COPYRIGHT",
  "libc++": "system/lib/libcxx/LICENSE.TXT",
  "libc++abi": "system/lib/libcxxabi/LICENSE.TXT",
  libunwind: "system/lib/libunwind/LICENSE.TXT",
  "compiler-rt": "system/lib/compiler-rt/LICENSE.TXT",
};

/** @returns {Notice[]} */
function compiledNotices(withCommand) {
  const libraries = cppLibraries(withCommand).map((name) => {
    const folder = licenceFolder(name);
    const texts = readdirSync(folder).map((file) => read(folder, file));
    return { title: `${name} (C++)`, text: texts.join("\n\n") };
  });
  const lib = inProject(".toolchain/build/lib");
  const emscripten = readdirSync(lib).find((name) => name.startsWith("emscripten-"));
  const linked = Object.entries(runtime).map(([name, path]) => ({
    title: `${name} (WebAssembly runtime)`,
    text: read(lib, emscripten, path),
  }));
  return [...libraries, ...linked];
}

const manifestOf = (name) => JSON.parse(read(inProject("node_modules", name, "package.json")));

/** @returns {Notice} */
function npmNotice(name) {
  const folder = inProject("node_modules", name);
  const { version, license, author } = manifestOf(name);
  const title = `${name} ${version} (${license})`;
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  // Vite's file goes on to list what Vite itself is made of.
  const texts = files.map((file) => read(folder, file).split("\n# Licenses of bundled")[0]);
  if (texts.length > 0) return { title, text: texts.join("\n\n") };
  if (license !== "MIT" || !author) throw new Error(`The package ${name} has no licence file.`);
  const holder = `Copyright (c) ${author.name ?? author}`;
  return { title, text: ownLicence.replace(/^Copyright .*/m, () => holder) };
}

/**
 * Vite's own list misses fonts, workers and all that is not from npm. `collect` is a plugin for
 * each bundle whose packages should count, and `emit` the last plugin of the outermost one.
 * @param {{fileName: string, withCommand: boolean, remark: string}} options The remark says what
 *   is listed elsewhere.
 */
export function noticePlugins({ fileName, withCommand, remark }) {
  // The bundlers add a few helper functions of their own.
  const tools = ["rolldown", "vite"];
  const bundled = new Set();
  const collect = () => ({
    name: "collect-packages",
    generateBundle(_options, bundle) {
      const paths = Object.values(bundle).flatMap(
        (file) => file.moduleIds ?? file.originalFileNames,
      );
      for (const path of paths) {
        const [, name] = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path) ?? [];
        if (name) bundled.add(name);
      }
    },
  });
  const emit = {
    name: "notices",
    generateBundle() {
      // A package may be published with its dependencies already inside it.
      for (const name of bundled)
        for (const needed of Object.keys(manifestOf(name).dependencies ?? {})) bundled.add(needed);
      const notices = [
        { title: "dagfold", text: ownLicence },
        ...compiledNotices(withCommand),
        ...[...bundled, ...tools].sort().map(npmNotice),
      ];
      const rule = "=".repeat(80);
      const parts = [
        // The byte order mark gives a browser the encoding, on a host that does not.
        `\uFEFFdagfold holds the following. Each licence is below.\n`,
        ...notices.map(({ title }) => `  ${title}`),
        `\n${remark}`,
        ...notices.map(({ title, text }) => `\n${rule}\n${title}\n${rule}\n\n${text}`),
      ];
      this.emitFile({ type: "asset", fileName, source: `${parts.join("\n")}\n` });
    },
  };
  return { collect, emit };
}
