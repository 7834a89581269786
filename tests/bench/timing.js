import { readFileSync } from "node:fs";
import { inProject, pinnedProgram } from "../../scripts/lib/paths.js";
import { capture, Failure } from "../../scripts/lib/process.js";
import { quoted } from "../support/shell.js";
import { percentile } from "./rows.js";

const mostRounds = 21;
/** No new round starts after this long. */
const enoughMs = 15_000;

/** With this variable set, Node reads certificates at every start, whatever it is to run. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** hyperfine times the process alone; a clock in Node would also count Node's slow fork. */
async function timeOnce(command) {
  const report = inProject("build", "timing.json");
  const flags = ["--shell=none", "--runs=1", "--output=null", `--export-json=${report}`];
  const line = quoted(command);
  const { status } = await capture([pinnedProgram("bench", "hyperfine"), ...flags, line], { env });
  if (status !== 0) throw new Failure(`Failed: ${command.join(" ")}`);
  const [result] = JSON.parse(readFileSync(report, "utf8")).results;
  return { ms: result.times[0] * 1000, megabytes: result.memory_usage_byte[0] / 1e6 };
}

/** Runs the commands in turn, round after round, and gives the median `{ms, megabytes}` of each. */
export async function timeInTurn(commands, rounds = mostRounds) {
  const samples = commands.map(() => []);
  const start = performance.now();
  do {
    for (const [index, command] of commands.entries()) samples[index].push(await timeOnce(command));
  } while (samples[0].length < rounds && performance.now() - start < enoughMs);
  return samples.map((runs) => ({
    ms: percentile(
      runs.map(({ ms }) => ms),
      0.5,
    ),
    megabytes: percentile(
      runs.map(({ megabytes }) => megabytes),
      0.5,
    ),
  }));
}
