import type * as Generated from "../build/wasm/engine.js";
import type { Returned } from "./returned";

export type Place = Returned<Generated.Place>;
export type Problem = Returned<Generated.Problem>;
export type Summary = Returned<Generated.Summary>;
export type Switch = Returned<Generated.Switch>;
