import "./split.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  direction: "row" | "column";
  label: string;
  /** The share of the first child, until the user moves the divider. */
  percent: number;
  children: [JSX.Element, JSX.Element];
}

const minPercent = 15;
const maxPercent = 85;
const keySteps: Record<string, number> = {
  ArrowLeft: -3,
  ArrowUp: -3,
  ArrowRight: 3,
  ArrowDown: 3,
};

/** Two panes with a divider that moves by pointer or by arrow keys. */
export function Split({ direction, label, percent, children }: Props): JSX.Element {
  const moved = useSignal<number>();
  const share = moved.value ?? percent;
  const frame = useRef<HTMLDivElement>(null);
  const moveTo = (wanted: number): void => {
    moved.value = Math.min(Math.max(wanted, minPercent), maxPercent);
  };
  const drag = (event: PointerEvent): void => {
    if (!frame.current || !(event.target as Element).hasPointerCapture(event.pointerId)) return;
    const { x, y, width, height } = frame.current.getBoundingClientRect();
    const along = direction === "row" ? (event.clientX - x) / width : (event.clientY - y) / height;
    moveTo(100 * along);
  };
  return (
    <div ref={frame} class="split" data-direction={direction} style={{ "--share": `${share}%` }}>
      {children[0]}
      <hr
        tabIndex={0}
        aria-label={label}
        aria-orientation={direction === "row" ? "vertical" : "horizontal"}
        aria-valuemin={minPercent}
        aria-valuemax={maxPercent}
        aria-valuenow={Math.round(share)}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={drag}
        onDblClick={() => {
          moved.value = undefined;
        }}
        onKeyDown={(event) => moveTo(share + (keySteps[event.key] ?? 0))}
      />
      {children[1]}
    </div>
  );
}
