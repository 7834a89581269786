import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { showDialog } from "../app/dialog";
import { Field } from "../app/Field";
import { change } from "../documents/document";
import { isRecords } from "../labs/looks";
import { allowPacks } from "./actions";
import { inferredFolders } from "./input";
import { isFileName, isMacroName, maxIncludePaths, normalise } from "./paths";
import { project } from "./project";

const macrosIn = (text: string): string[] =>
  text
    .split(/[\s,]+/)
    .map((word) => word.replace(/^-D/, ""))
    .filter(Boolean);
const pathsIn = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => normalise(line.trim().replace(/^-I\s*/, "")))
    .filter(Boolean);

function refuseMacros(macros: string[]): string | undefined {
  const wrong = macros.find((name) => !isMacroName(name));
  return wrong && `${wrong} is not a name. A macro has no value, and starts with a letter or _.`;
}

function refusePaths(paths: string[]): string | undefined {
  if (paths.length > maxIncludePaths) return `The limit is ${maxIncludePaths} paths.`;
  const wrong = paths.find((path) => !isFileName(path));
  return wrong && `${wrong} lies outside your files. Start from their root, as in llvm/include.`;
}

/** Each change takes effect as it is typed, unless it is refused. */
function Options({ close }: { close: () => void }): JSX.Element {
  const { title, caption, macros, includePaths, folder } = project.value;
  const macroText = useSignal(macros.join(" "));
  const pathText = useSignal(includePaths.join("\n"));
  const inferred = inferredFolders.value.join(", ");
  const setMacros = (text: string): void => {
    macroText.value = text;
    if (!refuseMacros(macrosIn(text))) change({ macros: macrosIn(text) });
  };
  const setPaths = (text: string): void => {
    pathText.value = text;
    if (!refusePaths(pathsIn(text))) change({ includePaths: pathsIn(text) });
  };
  return (
    <div class="dialog-body">
      <Field label="Title" autofocus value={title} onInput={(text) => change({ title: text })} />
      <Field
        label="Caption"
        rows={2}
        value={caption}
        hint="Shown above the source, also to those who open your link."
        onInput={(text) => change({ caption: text })}
      />
      {isRecords.value && (
        <>
          {" "}
          <Field
            label="Macros (-D)"
            isCode
            value={macroText.value}
            problem={refuseMacros(macrosIn(macroText.value))}
            hint="Names for #ifdef, with spaces between them."
            onInput={setMacros}
          />
          <Field
            label="Include paths (-I)"
            isCode
            rows={2}
            value={pathText.value}
            problem={refusePaths(pathsIn(pathText.value))}
            hint={`One on each line.${inferred && ` After them come: ${inferred}.`}`}
            onInput={setPaths}
          />
        </>
      )}
      {folder && (
        <label>
          <input
            type="checkbox"
            checked={folder.usesPacks}
            onChange={(event) => allowPacks(event.currentTarget.checked)}
          />{" "}
          Take includes that the folder lacks from LLVM 22 and MLIR 22
          <small>Files of another version seldom fit together with these.</small>
        </label>
      )}
      <footer>
        <button type="button" class="button primary" onClick={close}>
          Done
        </button>
      </footer>
    </div>
  );
}

export function showOptions(): void {
  showDialog("Options", (close) => <Options close={close} />);
}
