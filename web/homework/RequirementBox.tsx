import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Finding, Requirement } from "../../wasm";
import { Field } from "../app/Field";
import { IconButton } from "../files/IconButton";
import { kinds } from "./kinds";

interface Props {
  requirement: Requirement;
  /** What the solution has. */
  finding?: Finding;
  /** Whether the teacher has just added it. */
  isNew: boolean;
  /** Nothing removes it. */
  onChange: (changed?: Requirement) => void;
}

export function RequirementBox({ requirement, finding, isNew, onChange }: Props): JSX.Element {
  const kind = kinds[requirement.kind];
  const name = kind?.name ?? requirement.kind;
  const box = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (!isNew) return;
    (box.current?.querySelector("input") ?? box.current)?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "center" });
  }, []);
  return (
    <fieldset class="card requirement" aria-label={name} ref={box} tabIndex={-1}>
      <div>
        <b>{name}</b>
        <IconButton icon="m4 4 8 8m0-8-8 8" label={`Remove: ${name}`} onClick={() => onChange()} />
      </div>
      {kind?.of && (
        <Field
          label="Of"
          value={requirement.of}
          isCode
          hint={`A name such as ADD.Size, or an expression as it is written. Empty for ${kind.of}.`}
          onInput={(of) => onChange({ ...requirement, of })}
        />
      )}
      {kind?.text && (
        <Field
          label={kind.text}
          value={requirement.text}
          isCode
          hint={kind.isMeasured && `Empty for what your solution has: ${finding?.found || "…"}`}
          onInput={(text) => onChange({ ...requirement, text })}
        />
      )}
    </fieldset>
  );
}
