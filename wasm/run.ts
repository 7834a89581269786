import type * as Generated from "../build/wasm/engine.js";
import type { Returned } from "./returned";

export type FileUse = Returned<Generated.FileUse>;
export type Progress = Returned<Generated.Progress>;
export type Setup = Returned<Generated.Setup>;
