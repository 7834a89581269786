import { batch, untracked } from "@preact/signals";
import { type Guard, isObject } from "./guards";

/** What the panels show, by the name that each part was registered under. */
export type ViewState = Record<string, unknown>;

interface View {
  /** Gives nothing while the part is as it starts. */
  capture(): unknown;
  restore(saved: unknown): void;
}

const views = new Map<string, View>();
/** Restored parts whose feature has not been loaded yet. */
let unclaimed = new Map<string, unknown>();

/**
 * Makes links and reloads restore a signal, and opening any other document reset it. Call it as
 * the signal is made: its value then is its default. Links keep `name` and the value's JSON for
 * ever. Keys that a saved object lacks take their defaults; a value that fails is ignored.
 */
export function registerView<T>(name: string, state: { value: T }, isValid: Guard<T>): void {
  const initial = untracked(() => state.value);
  const view: View = {
    capture: () =>
      JSON.stringify(state.value) === JSON.stringify(initial) ? undefined : state.value,
    restore(saved) {
      const value = isObject(initial) && isObject(saved) ? { ...initial, ...saved } : saved;
      state.value = saved !== undefined && isValid(value) ? value : initial;
    },
  };
  views.set(name, view);
  if (unclaimed.has(name)) view.restore(unclaimed.get(name));
  unclaimed.delete(name);
}

export function captureView(): ViewState {
  const parts = Array.from(views, ([name, view]) => [name, view.capture()] as const);
  return Object.fromEntries([...unclaimed, ...parts.filter(([, value]) => value !== undefined)]);
}

export function restoreView(saved: ViewState): void {
  unclaimed = new Map(Object.entries(saved).filter(([name]) => !views.has(name)));
  batch(() => {
    for (const [name, view] of views) view.restore(saved[name]);
  });
}
