// Installs this checkout's last commit from a git URL, outside the checkout, and uses it. That
// installs the toolchain and builds, which is too slow for `npm test`.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/paths.js";
import { main } from "../../scripts/lib/process.js";
import { llvmConfig } from "../support/programs.js";
import { Consumer } from "./consumer.js";
import { startServer } from "./server.js";
import { needsLlvm, snippetsIn } from "./snippets.js";

await main(async () => {
  const consumer = new Consumer();
  try {
    const commit = (await consumer.run(["git", "rev-parse", "HEAD"], { cwd: root })).trim();
    const address = `git+${pathToFileURL(root)}#${commit}`;
    console.log(`Installing ${address}`);
    await consumer.install(address);

    assert.equal(await consumer.run([consumer.command], { input: "!add(1, 2)" }), "3\n");
    const snippets = snippetsIn("js").filter((one) => llvmConfig || !needsLlvm(one));
    for (const { code, output } of snippets) assert.equal(await consumer.runModule(code), output);
    const { url, stop } = await startServer(consumer.command);
    const page = await fetch(url)
      .then((response) => response.text())
      .finally(stop);
    assert.match(page, /<title>dagfold/);
    console.log(`The command, the server and ${snippets.length} snippets of docs/api.md work.`);
  } finally {
    consumer.remove();
  }
});
