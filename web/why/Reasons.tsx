import "./why.css";
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Explanation, Reason } from "../../wasm";
import { notify } from "../app/notices";
import { Code } from "../editor/Code";
import { PlaceLink } from "../editor/PlaceLink";
import { Sentence } from "../editor/Sentence";
import { afterPaint, follow } from "../engine/answers";
import { isRecords } from "../labs/looks";
import { isFlag } from "../links/guards";
import { registerView } from "../links/viewState";
import { selection } from "../selection/selection";
import { EnlargeButton } from "../ui/EnlargeButton";
import { counted } from "../ui/format";

/** Lines are added to the page this many at a time. */
const linesAtOnce = 150;
const deepestIndent = 10;

const showsDefaults = signal(false);
registerView("whyDefaults", showsDefaults, isFlag);
const shownLines = signal(linesAtOnce);

const answer = follow(
  selection,
  async (remote, { item, field, bit }) => (item ? remote.explanation({ item, field }, bit) : null),
  { pace: afterPaint },
);
const explanation = computed((): Explanation | undefined => answer.value?.value ?? undefined);

export function WhyTools(): JSX.Element | null {
  const text = explanation.value?.text;
  if (!text) return null;
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text).then(
      () => notify("Copied the explanation."),
      () => notify("The browser did not allow copying.", "trouble"),
    );
  return (
    <span class="why-tools">
      <button type="button" class="button small" onClick={copy}>
        Copy explanation
      </button>
      <EnlargeButton />
    </span>
  );
}

function Line({ reason }: { reason: Reason }): JSX.Element {
  const { depth, text, value, owner, sentence, isOverridden, isDefault, place } = reason;
  const code = <Code text={text} />;
  return (
    <li
      class="reason"
      data-default={isDefault}
      style={{ "--depth": Math.min(depth, deepestIndent) }}
    >
      <span class="reason-text">
        {depth > 0 && <span class="reason-level">Level {depth + 1}: </span>}
        {isOverridden ? <del>{code}</del> : code}
        {value && <span class="reason-value"> → {value}</span>}
      </span>
      <span class="reason-place">
        {[owner, isOverridden && "overridden"].filter(Boolean).join(", ")}{" "}
        <PlaceLink place={place} short />
      </span>
      {sentence && (
        <span class="reason-sentence">
          <Sentence text={sentence} />
        </span>
      )}
    </li>
  );
}

export function Reasons(): JSX.Element | null {
  if (!selection.value.item || !answer.value?.query.item) return null;
  const found = explanation.value;
  if (!found) return <p class="empty">The text no longer makes {selection.value.name}.</p>;
  const { subject, value, reasons, origin, isAbridged } = found;
  const lines = reasons.filter(({ isDefault }) => showsDefaults.value || !isDefault);
  const more = lines.length - shownLines.value;
  return (
    <div class="panel-body reasons">
      <p class="reasons-subject">
        <Code text={value ? `${subject} = ${value}` : subject} />
      </p>
      {reasons.length === 0 && isRecords.value && (
        <p class="muted">Select one of its fields to follow its value.</p>
      )}
      <ul aria-label="Reasons">
        {lines.slice(0, shownLines.value).map((reason) => (
          <Line reason={reason} />
        ))}
      </ul>
      {more > 0 && (
        <button
          type="button"
          class="button small"
          onClick={() => {
            shownLines.value += linesAtOnce;
          }}
        >
          Show more of {counted(more, "further line")}
        </button>
      )}
      {isAbridged && (
        <p class="muted">
          There is more than can be shown.{isRecords.value && " Ask about one of the fields above."}
        </p>
      )}
      {reasons.some(({ isDefault }) => isDefault) && (
        <label class="muted">
          <input
            type="checkbox"
            checked={showsDefaults.value}
            onChange={(event) => {
              showsDefaults.value = event.currentTarget.checked;
            }}
          />{" "}
          Show untouched defaults
        </label>
      )}
      {origin.length > 0 && <h3>Made by</h3>}
      <ul aria-label="Made by">
        {origin.slice(0, shownLines.value).map((reason) => (
          <Line reason={reason} />
        ))}
      </ul>
    </div>
  );
}
