import type * as Generated from "../build/wasm/engine.js";
import type { Returned } from "./returned";

export type Anchor = Returned<Generated.Anchor>;
export type Graph = Returned<Generated.Graph>;
export type GraphEdge = Returned<Generated.GraphEdge>;
export type GraphNode = Returned<Generated.GraphNode>;
export type Mention = Returned<Generated.Mention>;
export type NodePath = Returned<Generated.NodePath>;
export type Picture = Returned<Generated.Picture>;
export type PictureQuery = Returned<Generated.PictureQuery>;
export type Pool = Returned<Generated.Pool>;
export type Producers = Returned<Generated.Producers>;
export type Selection = Returned<Generated.Selection>;
export type Sharing = Returned<Generated.Sharing>;
export type User = Returned<Generated.User>;
