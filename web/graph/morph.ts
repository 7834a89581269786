import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "./boxes";
import { between, lengthened } from "./curve";
import type { Drawing, Part } from "./drawing";

/** A part as it stands at one moment of a change. */
export interface Pose {
  part: Part;
  points: Point[];
  opacity: number;
  /** It belongs to an earlier drawing only. */
  leaving: boolean;
}

const editMs = 200;
const switchMs = 650;
/** A larger drawing changes at once: moving it would cost the editor frames. */
const maxMovingParts = 700;
/** So does one that follows another this soon, or quick typing would keep it moving for good. */
const burstMs = 300;

export function atRest({ parts }: Drawing): Pose[] {
  return parts.map((part) => ({ part, points: part.points, opacity: 1, leaving: false }));
}

function blend(from: Pose, to: Pose): (share: number) => Pose {
  const starts = lengthened(from.points, to.points.length);
  const ends = lengthened(to.points, starts.length);
  return (share) => ({
    ...to,
    points: starts.map((start, index) => between(start, ends[index] as Point, share)),
    opacity: from.opacity + (to.opacity - from.opacity) * share,
  });
}

/**
 * The poses at each share of the way to a drawing. A part that lives on moves. With `byTwin`,
 * copies come out of the node that they share, or go into it; other parts fade.
 */
export function morph(from: Pose[], drawing: Drawing, byTwin: boolean): (share: number) => Pose[] {
  const to = atRest(drawing);
  const nameOf = ({ part }: Pose): string => (byTwin ? part.twin : part.key);
  const index = (poses: Pose[]): Map<string, Pose> =>
    new Map(poses.toReversed().map((pose) => [nameOf(pose), pose]));
  const [starts, ends] = [index(from.filter((pose) => !pose.leaving)), index(to)];
  const keys = new Set(to.map(({ part }) => part.key));

  const arriving = to.map((pose) =>
    blend(starts.get(nameOf(pose)) ?? { ...pose, opacity: 0 }, pose),
  );
  const leaving = from
    .filter((pose) => !pose.leaving && !keys.has(pose.part.key))
    .map((pose) => {
      const end = ends.get(nameOf(pose)) ?? { ...pose, opacity: 0 };
      return blend(pose, { ...end, part: pose.part, leaving: true });
    });
  const layers = ["wire", "label", "anchor", "node"];
  const layerOf = ({ part }: Pose): number => layers.indexOf(part.type);
  return (share) =>
    [...leaving, ...arriving].map((at) => at(share)).sort((a, b) => layerOf(a) - layerOf(b));
}

const ease = (time: number): number => time * time * (3 - 2 * time);

function changeMs(before: Drawing, after: Drawing, sinceLastMs: number): number {
  const isLarge = Math.max(before.parts.length, after.parts.length) > maxMovingParts;
  if (isLarge || matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
  if (before.asTree !== after.asTree) return switchMs;
  return sinceLastMs < burstMs ? 0 : editMs;
}

/** How long the change to this drawing takes. */
export function useChangeMs(drawing: Drawing): number {
  const last = useRef({ drawing, atMs: Number.NEGATIVE_INFINITY, durationMs: 0 });
  if (last.current.drawing !== drawing) {
    const atMs = performance.now();
    const durationMs = changeMs(last.current.drawing, drawing, atMs - last.current.atMs);
    last.current = { drawing, atMs, durationMs };
  }
  return last.current.durationMs;
}

/** Poses that follow the drawing as it changes. */
export function usePoses(drawing: Drawing, durationMs: number): Pose[] {
  const [poses, setPoses] = useState(() => atRest(drawing));
  const last = useRef(drawing);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = drawing;
    if (before === drawing) return;
    const startMs = performance.now();
    const at = morph(poses, drawing, before.asTree !== drawing.asTree);
    let frame = 0;
    const step = (): void => {
      const elapsedMs = performance.now() - startMs;
      setPoses(elapsedMs < durationMs ? at(ease(elapsedMs / durationMs)) : atRest(drawing));
      if (elapsedMs < durationMs) frame = requestAnimationFrame(step);
    };
    step();
    return () => cancelAnimationFrame(frame);
  }, [drawing]);
  return poses;
}
