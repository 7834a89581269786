import { describeDifference } from "../support/difference.js";
import { actions, builds, llvm } from "../support/programs.js";
import { runInShell } from "../support/shell.js";

/** What can come of a comparison. A kind that `fails` is a fault of dagfold. */
export const verdicts = {
  agrees: { meaning: "same output" },
  rejected: { meaning: "both reject" },
  lenient: { meaning: "LLVM rejects, dagfold accepts" },
  survives: { meaning: "LLVM crashes, dagfold does not" },
  undefined: { meaning: "LLVM prints freed memory, or a field with no value" },
  limited: { meaning: "LLVM accepts a value past one of dagfold's size limits" },
  differs: { meaning: "different output", fails: true },
  refuses: { meaning: "LLVM accepts, dagfold rejects", fails: true },
  crashes: { meaning: "dagfold crashes or hangs", fails: true },
};

// Symbols for LLVM's stack trace take far longer than the run that crashed.
process.env.LLVM_DISABLE_SYMBOLIZATION = "1";

export const evaluate = (command, flag, input) =>
  runInShell([...command, flag, "--no-warn-on-unused-template-args"], input);

/** Node also ends with status 1 when WebAssembly traps, so a rejection must show its error. */
const isRejection = ({ status, stderr }) => status === 1 && /:\d+:\d+: error: /.test(stderr);

/** Runs a program through LLVM and one build, and gives `{kind, detail}`: a key of `verdicts`. */
export async function judgeProgram(program, build, actionNames = Object.keys(actions)) {
  for (const flag of actionNames.map((name) => actions[name])) {
    const expected = await evaluate([llvm], flag, program);
    const actual = await evaluate(builds[build], flag, program);
    if (actual.status !== 0 && !isRejection(actual)) {
      return { kind: "crashes", detail: `${flag}: status ${actual.status}\n${actual.stderr}` };
    }
    if (expected.status !== 0) {
      const kind =
        expected.status !== 1 ? "survives" : actual.status === 0 ? "lenient" : "rejected";
      return { kind, detail: expected.stderr };
    }
    if (actual.status !== 0) {
      const isLimited = /error: .*past the size limit/.test(actual.stderr);
      return { kind: isLimited ? "limited" : "refuses", detail: actual.stderr };
    }
    if (actual.stdout !== expected.stdout) {
      const listsFreed = /^\s*defset /m.test(program) && /record is dropped/.test(actual.stderr);
      if (listsFreed || /^ {2}(field )?\S+ \w+;$/m.test(expected.stdout)) {
        return { kind: "undefined", detail: actual.stderr };
      }
      const difference = describeDifference(expected.stdout, actual.stdout);
      return { kind: "differs", detail: `${flag}\n${difference}` };
    }
  }
  return { kind: "agrees", detail: "" };
}
