import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { afterPaint } from "../engine/answers";

/** A component whose code is fetched just after the frame that first has a place for it. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  let started = false;
  return (props: Props): JSX.Element | null => {
    if (!started) {
      started = true;
      afterPaint()
        .then(load)
        .catch(() => Missing)
        .then((component) => {
          loaded.value = component;
        });
    }
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}

/** A browser remembers a module that failed, so only a reload tries again. */
function Missing(): JSX.Element {
  return <p class="empty">This part of the page did not load. Reload to try again.</p>;
}
