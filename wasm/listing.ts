import type * as Generated from "../build/wasm/engine.js";
import type { Returned } from "./returned";

export type ListQuery = Returned<Generated.ListQuery>;
export type Row = Returned<Generated.Row>;
export type RowPage = Returned<Generated.RowPage>;
