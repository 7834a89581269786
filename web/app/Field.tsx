import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  value: string;
  onInput: (value: string) => void;
  hint?: ComponentChildren;
  /** Why the value is refused. */
  problem?: string;
  /** With this, it is a box of several lines. */
  rows?: number;
  isCode?: boolean;
  autofocus?: boolean;
}

/** A labelled text box in a dialog. */
export function Field({
  label,
  value,
  onInput,
  hint,
  problem,
  rows,
  isCode,
  autofocus,
}: Props): JSX.Element {
  const id = useId();
  const box = {
    id,
    value,
    autofocus,
    class: isCode ? "input code" : "input",
    spellcheck: !isCode,
    autocapitalize: isCode ? ("off" as const) : undefined,
    "aria-invalid": !!problem,
    "aria-describedby": `${id}-hint`,
    onInput: (event: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onInput(event.currentTarget.value),
  };
  return (
    <div class="dialog-field">
      <label for={id}>{label}</label>
      {rows ? <textarea {...box} rows={rows} /> : <input {...box} type="text" />}
      <small id={`${id}-hint`} role={problem ? "alert" : undefined}>
        {problem ?? hint}
      </small>
    </div>
  );
}
