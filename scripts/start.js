// Builds the site and serves it on loopback. It takes the options of `dagfold serve`.
import { inProject } from "./lib/paths.js";
import { main } from "./lib/process.js";
import { build } from "./lib/targets.js";

await main(async () => {
  await build("site");
  // Imported late, because it needs the npm packages that the build installs.
  const { serve } = await import("../package/serve.js");
  await serve(inProject("dist/site"), process.argv.slice(2));
});
