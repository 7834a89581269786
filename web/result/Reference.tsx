import type { JSX } from "preact";
import { goTo, nameIn } from "./trail";

/** The name of a record or class, which leads to it. */
export function Reference({ item }: { item: string }): JSX.Element {
  return (
    <button type="button" class="row-reference" title={`Go to ${item}`} onClick={() => goTo(item)}>
      {nameIn(item)}
    </button>
  );
}
