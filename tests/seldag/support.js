import { builds } from "../support/programs.js";
import { runInShell } from "../support/shell.js";

/** Runs the native command on a text. */
export async function dagfold(text, ...flags) {
  const outcome = await runInShell([...builds.native, "--lab=seldag", ...flags], text);
  const [stdout, stderr] = [outcome.stdout, outcome.stderr].map((bytes) =>
    Buffer.from(bytes, "latin1").toString(),
  );
  return { status: outcome.status, stdout, stderr };
}
