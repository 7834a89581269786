import type * as Generated from "../build/wasm/engine.js";
import type { Returned } from "./returned";

export type BitGroup = Returned<Generated.BitGroup>;
export type BitLayout = Returned<Generated.BitLayout>;
export type PartText = Returned<Generated.PartText>;
export type Piece = Returned<Generated.Piece>;
