// Rewrites every expected output from the native build. Read the diff before committing it.
import { writeFileSync } from "node:fs";
import { main } from "../../scripts/lib/process.js";
import { build } from "../../scripts/lib/targets.js";
import { builds } from "../support/programs.js";
import { expectations, goldenFiles } from "./files.js";

await main(async () => {
  await build("native");
  for (const [folder, { status, stream, extension }] of Object.entries(expectations)) {
    for (const file of goldenFiles(folder)) {
      const outcome = await file.run(builds.native);
      if (outcome.status === status) {
        writeFileSync(file.withExtension(extension), outcome[stream]);
      } else {
        console.error(`${folder}/${file.name} ended with ${outcome.status}\n${outcome.stderr}`);
        process.exitCode = 1;
      }
    }
  }
});
