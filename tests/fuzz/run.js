// Fuzzes for 30 minutes, keeping the corpus. Arguments, such as -max_total_time=60, go to libFuzzer.
import { main } from "../../scripts/lib/process.js";
import { fuzz } from "./fuzzer.js";

await main(() => fuzz("corpus", ["-max_total_time=1800", ...process.argv.slice(2)]));
