// Usage: node scripts/build.js [native|unit|cli|engine|site|package|fuzzer|intern-bench]…
import { main } from "./lib/process.js";
import { build } from "./lib/targets.js";

const names = process.argv.slice(2);
await main(() => build(...(names.length > 0 ? names : ["native", "package"])));
