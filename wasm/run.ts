import type * as Generated from "../build/wasm/engine.js";
import type { Returned } from "./returned";

export type Progress = Returned<Generated.Progress>;
export type SourceFile = Returned<Generated.SourceFile>;
