import type * as Generated from "../build/wasm/engine.js";
import type { Returned } from "./returned";

export type Anchor = Returned<Generated.Anchor>;
export type GraphEdge = Returned<Generated.GraphEdge>;
export type GraphNode = Returned<Generated.GraphNode>;
export type Inspection = Returned<Generated.Inspection>;
export type Pool = Returned<Generated.Pool>;
export type Selection = Returned<Generated.Selection>;
export type Sharing = Returned<Generated.Sharing>;
