// From what a caller gives to a finished run.
import type { Engine } from "../wasm";
import { labNames, labOfFile, mainFileOf } from "../wasm/labs";
import { isMacroName } from "../web/files/paths";
import { withEngine } from "./engines";
import { Evaluation } from "./evaluation";
import { Files, textsOf } from "./files";
import { Run } from "./run";
import type { Lab, Options, Program } from "./types";

function checkedLab(lab: Lab): Lab {
  if (labNames.includes(lab)) return lab;
  throw new TypeError(`There is no lab '${lab}'. The labs: ${labNames.join(", ")}.`);
}

/** An option takes the place of what the program says, but files are added to its own. */
export function programOf<More extends Options>(
  source: string | Program,
  more: More,
): Program & More {
  if (typeof source === "string") {
    const main = more.main ?? mainFileOf(checkedLab(more.lab ?? "records"));
    return { ...more, main, files: { ...more.files, [main]: source } };
  }
  if (typeof source?.main !== "string")
    throw new TypeError("Expected a text, or a program with a 'main' file.");
  const given = Object.entries(more).filter(([, value]) => value !== undefined);
  const files = { ...source.files, ...more.files };
  return { ...source, ...(Object.fromEntries(given) as More), files };
}

function checkOptions({ macros = [], workLimit = 0 }: Options, lab: Lab): void {
  if (macros.length > 0 && lab !== "records") throw new TypeError(`The ${lab} lab has no macros.`);
  const wrong = macros.find((name) => !isMacroName(name));
  if (wrong !== undefined)
    throw new TypeError(`'${wrong}' is not a macro name; a macro has a name and no value.`);
  if (!Number.isSafeInteger(workLimit) || workLimit < 0)
    throw new RangeError(`workLimit is a whole number of steps, not ${workLimit}.`);
}

/** Frees the engine when it fails. */
function checkSwitches(engine: Engine, lab: Lab, switches: readonly string[]): void {
  if (switches.length === 0) return;
  const known = engine.summary().switches.map(({ name }) => name);
  const wrong = switches.find((name) => !known.includes(name.replace(/^no-/, "")));
  if (wrong === undefined) return;
  engine.delete();
  throw new TypeError(
    `The ${lab} lab has no switch '${wrong}'. It has: ${known.join(", ") || "none"}.`,
  );
}

export function start(program: Program & Options, includeFolders: string[]): Promise<Run> {
  const { main, files = {}, macros = [], switches = [], read, workLimit, signal } = program;
  const lab = checkedLab(program.lab ?? labOfFile(main));
  checkOptions(program, lab);
  const lists = { macros: [...macros], switches: [...switches] };
  const setup = { main, includeFolders, libraryFolders: [], ...lists };
  const job = { lab, setup, workLimit, files: new Files(textsOf(files), read) };
  return withEngine(lab, async (lease) => {
    checkSwitches(lease.engine, lab, switches);
    const evaluation = new Evaluation(lease, job);
    await evaluation.start(signal);
    return new Run(evaluation);
  });
}
