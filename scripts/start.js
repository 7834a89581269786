// Builds the site and serves it on loopback. Arguments, such as --port 8000, go to `vite preview`.
import { npmProgram } from "./lib/paths.js";
import { main, run } from "./lib/process.js";
import { build } from "./lib/targets.js";

await main(async () => {
  await build("site");
  // Without colour, the address is one unbroken piece of text.
  await run(npmProgram("vite"), ["preview", "--host", "127.0.0.1", ...process.argv.slice(2)], {
    env: { ...process.env, NO_COLOR: "1" },
  });
});
