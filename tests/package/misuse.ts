import { evaluate, makeLink } from "dagfold";

// @ts-expect-error: there is no such lab
const run = await evaluate("", { lab: "tablegen" });
// @ts-expect-error: the record may be missing
run.record("A").name;
// @ts-expect-error: an integer is a bigint
export const size: number | undefined = run.record("A")?.get("Size");
// @ts-expect-error: results cannot be changed
run.records.pop();
// @ts-expect-error: a program needs a main file
await makeLink({ files: {} });
