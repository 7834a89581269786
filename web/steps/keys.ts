import { goTo, isPlaying, step, stepIndex, stopStepping } from "./stepping";

/** Moves by hand, which ends playing. */
export function moveTo(index: number): void {
  isPlaying.value = false;
  goTo(index);
}

export function stepByKey(event: KeyboardEvent): void {
  const now = step.value;
  if (!now || event.altKey || event.ctrlKey || event.metaKey) return;
  const targets: Record<string, number> = {
    ArrowRight: event.shiftKey ? now.over : stepIndex.value + 1,
    ArrowLeft: event.shiftKey ? now.backOver : stepIndex.value - 1,
    ArrowDown: now.over,
    ArrowUp: now.depth > 0 ? now.out : now.backOver,
    Home: 0,
    End: now.count - 1,
  };
  const target = targets[event.key];
  if (event.key === "Escape") stopStepping();
  else if (target === undefined) return;
  else moveTo(target);
  event.preventDefault();
}
