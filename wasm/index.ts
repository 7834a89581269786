import type * as Generated from "../build/wasm/engine.js";
import instantiate from "../build/wasm/engine.js";

/** Embind gives a string field the type of all that it accepts; it always returns a string. */
type Returned<T> = T extends ArrayBuffer | ArrayBufferView
  ? never
  : T extends object
    ? { [Key in keyof T]: Returned<T[Key]> }
    : T;

export type Anchor = Returned<Generated.Anchor>;
export type GraphEdge = Returned<Generated.GraphEdge>;
export type GraphNode = Returned<Generated.GraphNode>;
export type Inspection = Returned<Generated.Inspection>;
export type ListQuery = Returned<Generated.ListQuery>;
export type Place = Returned<Generated.Place>;
export type Pool = Returned<Generated.Pool>;
export type Problem = Returned<Generated.Problem>;
export type Progress = Returned<Generated.Progress>;
export type Row = Returned<Generated.Row>;
export type RowPage = Returned<Generated.RowPage>;
export type Selection = Returned<Generated.Selection>;
export type Sharing = Returned<Generated.Sharing>;
export type SourceFile = Returned<Generated.SourceFile>;
export type Summary = Returned<Generated.Summary>;

export type Engine = {
  [Name in keyof Generated.Engine]: Generated.Engine[Name] extends (...args: infer Args) => infer R
    ? (...args: Args) => Returned<R>
    : never;
};

/** Loads the WebAssembly module and makes an engine for the Records lab. */
export async function createEngine(): Promise<Engine> {
  const module = await instantiate();
  return new module.Engine() as Engine;
}
