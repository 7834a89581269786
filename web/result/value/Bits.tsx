import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { BitGroup, BitLayout } from "../../../wasm";
import { type NamedSelection, selection } from "../../selection/selection";
import { count } from "../../ui/format";

const hues = ["violet", "teal", "pink", "blue", "green"];
const digitNames: Record<string, string> = { "?": "unset", x: "waiting" };

const lowOf = ({ high, digits }: BitGroup): number => high - digits.length + 1;

function describeNumber(digits: string): string {
  if (/[^01]/.test(digits)) return "";
  const number = BigInt(`0b${digits}`);
  const hex = `0x${number.toString(16).toUpperCase()}`;
  return digits.length > 64 ? hex : `${hex} = ${number}`;
}

function describeGroup(group: BitGroup): string {
  const { high, digits, label, labelledIn } = group;
  const range = digits.length === 1 ? `Bit ${high}` : `Bits ${high} to ${lowOf(group)}`;
  const source = label && (labelledIn ? `${label} in class ${labelledIn}` : `waiting for ${label}`);
  return [range, source, describeNumber(digits)].filter(Boolean).join(", ");
}

/** A `bits` value as labelled groups of cells, of which one can be selected. */
export function Bits({ layout, whole }: { layout: BitLayout; whole: NamedSelection }): JSX.Element {
  const { width, groups } = layout;
  const id = useId();
  const { bit } = selection.value;
  const high = groups[0]?.high ?? 0;
  const digits = groups.map((group) => group.digits).join("");
  const low = high - digits.length + 1;
  const names = [...new Set(groups.map(({ label }) => label.split("{")[0]).filter(Boolean))];

  const select = (wanted?: number): void => {
    if (wanted === undefined) selection.value = whole;
    else if (wanted >= 0 && wanted < width)
      selection.value = { ...whole, bit: wanted, name: `${whole.name}{${wanted}}` };
  };
  const press = (event: KeyboardEvent): void => {
    const moves: Record<string, number | undefined> = {
      ArrowLeft: bit === undefined ? low : bit + 1,
      ArrowRight: bit === undefined ? high : bit - 1,
      Home: width - 1,
      End: 0,
      Escape: undefined,
    };
    if (!(event.key in moves) || event.altKey || event.metaKey) return;
    event.preventDefault();
    select(moves[event.key]);
  };

  const cell = (group: BitGroup, digit: string, index: number): JSX.Element => {
    const position = group.high - index;
    const isEdge = index === 0 || index === group.digits.length - 1;
    return (
      // biome-ignore lint/a11y: the list box takes the focus and the keys
      <span
        key={position}
        id={`${id}-${position}`}
        role="option"
        class="bit"
        data-digit={digit}
        data-position={isEdge || position % 8 === 0 || position === bit ? position : ""}
        aria-label={`Bit ${position}: ${digitNames[digit] ?? digit}`}
        aria-selected={position === bit}
        onClick={() => select(position === bit ? undefined : position)}
      >
        {digit === "x" ? "·" : digit}
      </span>
    );
  };
  const chosenGroup = groups.find(
    (group) => bit !== undefined && bit <= group.high && bit >= lowOf(group),
  );

  return (
    <div class="row-below">
      <div
        class="bits"
        role="listbox"
        tabIndex={0}
        aria-label={`Bits of ${whole.name}`}
        aria-orientation="horizontal"
        aria-activedescendant={chosenGroup && `${id}-${bit}`}
        onKeyDown={press}
      >
        {groups.map((group) => (
          // biome-ignore lint/a11y/useSemanticElements: a list box holds no fieldsets
          <div
            key={group.high}
            role="group"
            class="bit-group"
            title={describeGroup(group)}
            style={
              group.label
                ? {
                    "--hue": `var(--${hues[names.indexOf(group.label.split("{")[0]) % hues.length]})`,
                  }
                : {}
            }
          >
            <div class="bit-cells">
              {[...group.digits].map((digit, index) => cell(group, digit, index))}
            </div>
            <span class="bit-label" aria-hidden="true">
              {group.label}
            </span>
          </div>
        ))}
      </div>
      <p class="bits-caption">
        {high < width - 1 && (
          <button type="button" class="row-action" onClick={() => select(high + 1)}>
            Higher bits
          </button>
        )}
        <span>
          {chosenGroup
            ? describeGroup(chosenGroup)
            : digits.length === width
              ? describeNumber(digits)
              : `Bits ${count(high)} to ${low} of ${count(width)}`}
        </span>
        {low > 0 && (
          <button type="button" class="row-action" onClick={() => select(low - 1)}>
            Lower bits
          </button>
        )}
      </p>
    </div>
  );
}
