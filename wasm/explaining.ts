import type * as Generated from "../build/wasm/engine.js";
import type { Returned } from "./returned";

export type Explanation = Returned<Generated.Explanation>;
export type Reason = Returned<Generated.Reason>;
export type Step = Returned<Generated.Step>;
export type StepTable = Returned<Generated.StepTable>;
