import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { capture } from "../../scripts/lib/process.js";

/** The flags on a file's `// flags:` line. */
function flagsOf(path) {
  return (
    readFileSync(path, "utf8")
      .match(/^\/\/ flags: (.*)$/m)?.[1]
      .split(" ") ?? []
  );
}

/** The `.td` files of a golden folder. Each runs inside its folder, so that paths stay short. */
export function goldenFiles(folderName) {
  const cwd = join(import.meta.dirname, folderName);
  return readdirSync(cwd)
    .filter((name) => name.endsWith(".td"))
    .map((name) => ({
      name,
      withExtension: (extension) => join(cwd, name.replace(/td$/, extension)),
      run: (command, ...flags) =>
        capture([...command, ...flagsOf(join(cwd, name)), ...flags, name], { cwd }),
    }));
}

/** For each folder: the exit status, and the stream that is kept beside each file. */
export const expectations = {
  agree: { status: 0, stream: "stdout", extension: "out" },
  errors: { status: 1, stream: "stderr", extension: "err" },
};
