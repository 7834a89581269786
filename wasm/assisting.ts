import type * as Generated from "../build/wasm/engine.js";
import type { Returned } from "./returned";

export type Completion = Returned<Generated.Completion>;
export type Description = Returned<Generated.Description>;
export type Excerpt = Returned<Generated.Excerpt>;
export type Hint = Returned<Generated.Hint>;
export type Offer = Returned<Generated.Offer>;
export type Usage = Returned<Generated.Usage>;
export type Uses = Returned<Generated.Uses>;
