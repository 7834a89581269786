import type * as Generated from "../build/wasm/engine.js";
import type { Returned } from "./returned";

export type Lookup = Returned<Generated.Lookup>;
export type LookupQuery = Returned<Generated.LookupQuery>;
export type Probe = Returned<Generated.Probe>;
export type TableFigures = Returned<Generated.TableFigures>;
export type TableMoment = Returned<Generated.TableMoment>;
export type TableReport = Returned<Generated.TableReport>;
export type TableSetup = Returned<Generated.TableSetup>;
