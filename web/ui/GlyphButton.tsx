import "./glyph.css";
import type { JSX } from "preact";
import { Icon } from "./Icon";

const paths = {
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  list: "M2.5 4h11M5.5 8h8M5.5 12h8",
  save: "M8 2.5v8M4.8 7.5 8 10.7l3.2-3.2M3 13.5h10",
  enlarge: "M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",
  shrink: "M13.5 6.5h-4v-4M13.5 2.5l-4 4M2.5 9.5h4v4M2.5 13.5l4-4",
  previous: "M9.5 4.5 6 8l3.5 3.5",
  next: "M6.5 4.5 10 8l-3.5 3.5",
  over: "M2.5 9.5a5.5 5.5 0 0 1 10.5-2M13.5 4v4h-4M8 12.5h.01",
  out: "M8 10V3M5 5.5l3-3 3 3M8 13.5h.01",
  play: "M5 3.2v9.6L12.5 8Z",
  pause: "M5.5 3.5v9m5-9v9",
  stop: "m4 4 8 8m0-8-8 8",
};

interface Props {
  glyph: keyof typeof paths;
  label: string;
  /** The key that does the same. */
  shortcut?: string;
  pressed?: boolean;
  /** A button that is off keeps the focus, which a disabled one would drop. */
  off?: boolean;
  popovertarget?: string;
  onClick?: (event: MouseEvent) => void;
  onKeyDown?: (event: KeyboardEvent) => void;
}

export function GlyphButton({
  glyph,
  label,
  shortcut,
  pressed,
  off,
  onClick,
  ...rest
}: Props): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button glyph"
      title={shortcut ? `${label} (${shortcut})` : label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={off}
      onClick={off ? undefined : onClick}
      {...rest}
    >
      <Icon path={paths[glyph]} />
    </button>
  );
}
