import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { GlyphButton } from "./GlyphButton";

/** Makes its panel fill the window, until Escape is pressed or the focus goes to another panel. */
export function EnlargeButton(): JSX.Element {
  const isLarge = useSignal(false);
  const holder = useRef<HTMLSpanElement>(null);
  useSignalEffect(() => {
    if (!isLarge.value) return;
    const panel = holder.current?.closest(".panel");
    const listening = new AbortController();
    const shrinkIf = (condition: boolean): void => {
      if (condition) isLarge.value = false;
    };
    const options = { signal: listening.signal };
    addEventListener(
      "keydown",
      (e) => shrinkIf(e.key === "Escape" && !e.defaultPrevented),
      options,
    );
    addEventListener("focusin", (e) => shrinkIf(!panel?.contains(e.target as Node)), options);
    return () => listening.abort();
  });
  return (
    <span ref={holder} class="enlarge" data-large={isLarge.value}>
      <GlyphButton
        glyph={isLarge.value ? "shrink" : "enlarge"}
        label="Fill the window"
        pressed={isLarge.value}
        onClick={() => {
          isLarge.value = !isLarge.value;
        }}
      />
    </span>
  );
}
