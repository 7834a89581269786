// Prints the time of each feature through the API, as JSON. It has a process to itself, because the
// first run pays for compiling the engine. Its one argument is an input, as JSON.
import { readFileSync } from "node:fs";
import { evaluate, fromFolders, makeLink, readLink } from "dagfold";

const { lab, path, typed, subject, includeFolder } = JSON.parse(process.argv[2]);
const text = readFileSync(path, "utf8");
const read = fromFolders(includeFolder);
const times = {};
const cpuTimes = {};

async function time(feature, action) {
  const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
  const result = await action();
  times[feature] = performance.now() - start;
  const { user, system } = process.cpuUsage(cpuBefore);
  cpuTimes[feature] = (user + system) / 1000;
  return result;
}

function subjectIn(run) {
  const [record, field] = subject?.split(".") ?? [];
  return record ? run.record(record).field(field) : run.lines.findLast((line) => line.value);
}

const run = await time("first run", () => evaluate(text, { lab, read }));
if (!run.ok) throw new Error(run.diagnostics[0].text);
const asked = subjectIn(run);
await time("steps", () => asked.steps());
await time("explanation", () => asked.explain());
await time("completion", () => run.complete(text + typed));
await time("graph as DOT", () => run.dot());
await time("every value", () => {
  for (const { fields } of run.records) fields.map((field) => field.value);
  return run.lines.map((line) => line.value);
});
(await time("edit", () => run.edit(`${text}\n`))).dispose();
const link = await makeLink(text, { lab });
await time("opening a link", async () => evaluate(await readLink(link), { read }));

console.log(JSON.stringify({ times, cpuTimes, link, subject: subject ?? asked.name }));
