// Builds the package. npm runs this before it packs the project or installs it from git.
import { realpathSync } from "node:fs";
import { root } from "./lib/paths.js";
import { main } from "./lib/process.js";
import { build } from "./lib/targets.js";

const { npm_command, npm_config_global, npm_config_ignore_scripts, npm_config_local_prefix } =
  process.env;

// npm also runs it after it has installed this checkout's own packages, which the build itself
// asks for. And npm 10 runs it in spite of --ignore-scripts.
const setsUpCheckout =
  /^(ci|install)/.test(npm_command ?? "") &&
  npm_config_global !== "true" &&
  realpathSync(npm_config_local_prefix ?? root) === root;

if (!setsUpCheckout && npm_config_ignore_scripts !== "true") await main(() => build("package"));
