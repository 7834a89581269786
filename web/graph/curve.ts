import type { Point } from "@dagrejs/dagre";

/**
 * A smooth SVG path through the points. It leaves and arrives along the flow of the graph, and
 * passes each bend in the direction from the point before to the point after.
 */
export function curveThrough(points: Point[], sideways: boolean): string {
  const [along, across] = sideways ? (["x", "y"] as const) : (["y", "x"] as const);
  const slopeAt = (index: number): number => {
    const [before, here, after] = [points[index - 1], points[index], points[index + 1]];
    if (!before || !here || !after) return 0;
    const into = (here[across] - before[across]) / (here[along] - before[along]);
    const out = (after[across] - here[across]) / (after[along] - here[along]);
    // The harmonic mean is flat at a turning point, so the curve never overshoots a bend.
    return into * out > 0 ? (2 * into * out) / (into + out) : 0;
  };
  const print = (point: Point, step = 0, slope = 0): string => {
    const moved = {
      ...point,
      [along]: point[along] + step,
      [across]: point[across] + step * slope,
    };
    return `${moved.x.toFixed(1)} ${moved.y.toFixed(1)}`;
  };
  const segments = points.map((point, index) => {
    const previous = points[index - 1];
    if (!previous) return `M${print(point)}`;
    const step = (point[along] - previous[along]) * 0.45;
    const handles = [
      print(previous, step, slopeAt(index - 1)),
      print(point, -step, slopeAt(index)),
    ];
    return `C${handles.join(" ")} ${print(point)}`;
  });
  return segments.join("");
}
