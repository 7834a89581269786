import "./plot.css";
import type { JSX } from "preact";

export type Pair = [x: number, y: number];

interface Props {
  /** What the plot shows, for those who cannot see it. */
  summary: string;
  line: Pair[];
  /** Drawn dashed. The room between it and the line is filled. */
  bound?: Pair[];
  most: Pair;
  /** What stands at the far ends of the axes. */
  ends: [x: string, y: string];
}

/** A line from the origin's corner, which stretches to its room while its text stays as it is. */
export function Plot({ summary, line, bound, most, ends }: Props): JSX.Element {
  const points = (pairs: Pair[]): string =>
    pairs
      .map(([x, y]) => `${(100 * x) / (most[0] || 1)},${100 - (100 * y) / (most[1] || 1)}`)
      .join(" ");
  return (
    <div class="plot" role="img" aria-label={summary}>
      <span>{ends[1]}</span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {bound && <polygon points={points([...line, ...bound.toReversed()])} />}
        {bound && <polyline class="bound" points={points(bound)} />}
        <polyline points={points(line)} />
      </svg>
      <p>
        <span>0</span> <span>{ends[0]}</span>
      </p>
    </div>
  );
}
