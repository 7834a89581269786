import type * as Generated from "../build/wasm/engine.js";
import type { Returned } from "./returned";

export type ChangeCounts = Returned<Generated.ChangeCounts>;
export type Comparison = Returned<Generated.Comparison>;
export type ListQuery = Returned<Generated.ListQuery>;
export type Made = Returned<Generated.Made>;
export type Row = Returned<Generated.Row>;
export type RowPage = Returned<Generated.RowPage>;
