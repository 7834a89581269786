import type * as Generated from "../build/wasm/engine.js";
import type { Returned } from "./returned";

export type Finding = Returned<Generated.Finding>;
export type Requirement = Returned<Generated.Requirement>;
export type Verdict = Returned<Generated.Verdict>;
