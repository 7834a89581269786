import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { showDialog } from "../app/dialog";
import { Field } from "../app/Field";
import { view } from "../editor/view";
import { createFile, refuseName, renameFile } from "./actions";
import { folderOf, join } from "./paths";
import { mainFile } from "./project";

interface Props {
  start: string;
  verb: string;
  onName: (name: string) => void;
}

function NameForm({ start, verb, onName }: Props): JSX.Element {
  const name = useSignal(start);
  const problem = useSignal<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    problem.value = refuseName(name.value.trim());
    if (!problem.value) onName(name.value.trim());
  };
  return (
    <form class="dialog-body" onSubmit={submit}>
      <Field
        label="Name"
        isCode
        autofocus
        value={name.value}
        problem={problem.value}
        hint="As an include would write it."
        onInput={(value) => {
          name.value = value;
          problem.value = undefined;
        }}
      />
      <footer>
        <button type="submit" class="button primary">
          {verb}
        </button>
      </footer>
    </form>
  );
}

export function askNewFile(): void {
  const folder = folderOf(mainFile.value);
  showDialog("New file", (close) => (
    <NameForm
      start={join(folder, "")}
      verb="Create"
      onName={(name) => {
        close();
        createFile(name);
        view.focus();
      }}
    />
  ));
}

export function askNewName(old: string): void {
  showDialog(`Rename ${old}`, (close) => (
    <NameForm
      start={old}
      verb="Rename"
      onName={(name) => {
        close();
        renameFile(old, name);
      }}
    />
  ));
}
