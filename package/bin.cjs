#!/usr/bin/env node
// The `dagfold` command of the package. CommonJS, because Node's module loader is slow to start.
const [first, ...rest] = process.argv.slice(2);

if (first === "serve") {
  import("../dist/package/serve.js").then(({ serve }) => serve(`${__dirname}/../dist/site`, rest));
} else {
  if (/^--?h(elp)?$/.test(first))
    require("node:fs").writeSync(1, "For the playground, run 'dagfold serve'.\n\n");
  require("../dist/cli.js");
}
