import type * as Generated from "../build/wasm/engine.js";
import type { Returned } from "./returned";

export type Datum = Returned<Generated.Datum>;

/** `itemHandles` gives a list of these as JSON. */
export interface ItemHandle {
  id: number;
  key: string;
  /** Equal for items with the same fields. */
  layout: string;
  /** Equal for items with the same classes. */
  ancestry: number;
}
