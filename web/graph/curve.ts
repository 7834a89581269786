import type { Point } from "./boxes";

// A curve is a chain of cubic Bézier segments: its start, then three points for each segment.

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * A smooth curve through the points. It leaves and arrives along the flow of the graph, and passes
 * each bend in the direction from the point before to the point after.
 */
export function curveThrough(points: Point[], sideways: boolean): Point[] {
  const [along, across] = sideways ? (["x", "y"] as const) : (["y", "x"] as const);
  const slopeAt = (index: number): number => {
    const [before, here, after] = [points[index - 1], points[index], points[index + 1]];
    if (!before || !here || !after) return 0;
    const into = (here[across] - before[across]) / (here[along] - before[along]);
    const out = (after[across] - here[across]) / (after[along] - here[along]);
    // The harmonic mean is flat at a turning point, so the curve never overshoots a bend.
    return into * out > 0 ? (2 * into * out) / (into + out) : 0;
  };
  const handle = (point: Point, step: number, slope: number): Point => ({
    ...point,
    [along]: point[along] + step,
    [across]: point[across] + step * slope,
  });
  return points.flatMap((point, index) => {
    const previous = points[index - 1];
    if (!previous) return [point];
    const step = (point[along] - previous[along]) * 0.45;
    return [
      handle(previous, step, slopeAt(index - 1)),
      handle(point, -step, slopeAt(index)),
      point,
    ];
  });
}

/** A loop to the right of a point. */
export function loopAt({ x, y }: Point): Point[] {
  return [
    { x, y: y + 6 },
    { x: x + 30, y: y + 20 },
    { x: x + 30, y: y - 18 },
    { x, y: y - 4 },
  ];
}

/** The same curve, which then draws an arrowhead at its end. */
export function withArrowhead(curve: Point[]): Point[] {
  const [before, tip] = curve.slice(-2) as [Point, Point];
  const angle = Math.atan2(before.y - tip.y, before.x - tip.x);
  const [left, right] = [angle - 0.5, angle + 0.5].map((turn) => ({
    x: tip.x + 7 * Math.cos(turn),
    y: tip.y + 7 * Math.sin(turn),
  })) as [Point, Point];
  return [...curve, tip, left, left, left, tip, tip, tip, right, right];
}

/** The same curve, with its first segment cut in two at `share` of the way. */
export function cut(curve: Point[], share: number): Point[] {
  const [a, b, c, d] = curve as [Point, Point, Point, Point];
  const [ab, bc, cd] = [between(a, b, share), between(b, c, share), between(c, d, share)];
  const [abc, bcd] = [between(ab, bc, share), between(bc, cd, share)];
  return [a, ab, abc, between(abc, bcd, share), bcd, cd, ...curve.slice(3)];
}

/** The same curve, of at least `length` points. */
export function lengthened(curve: Point[], length: number): Point[] {
  let longer = curve;
  for (let parts = (length - curve.length) / 3 + 1; parts > 1; parts--)
    longer = cut(longer, 1 - 1 / parts);
  return longer;
}

export function pathOf(curve: Point[]): string {
  const [first, ...rest] = curve.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`);
  return `M${first}C${rest.join(" ")}`;
}
