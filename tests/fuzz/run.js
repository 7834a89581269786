// Usage: node tests/fuzz/run.js [LAB]… [FLAG]…
// Fuzzes each lab for 30 minutes, keeping the corpus. A flag, such as -max_total_time=60, goes to
// libFuzzer.
import { Failure, main } from "../../scripts/lib/process.js";
import { fuzz, fuzzedLabs } from "./fuzzer.js";

await main(async () => {
  const flags = process.argv.slice(2).filter((word) => word.startsWith("-"));
  const named = process.argv.slice(2).filter((word) => !word.startsWith("-"));
  const unknown = named.find((name) => !fuzzedLabs.includes(name));
  if (unknown) throw new Failure(`No lab "${unknown}". The labs: ${fuzzedLabs.join(", ")}.`);
  for (const lab of named.length > 0 ? named : fuzzedLabs)
    await fuzz(lab, "corpus", ["-max_total_time=1800", ...flags]);
});
