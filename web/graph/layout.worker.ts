import type { Graph } from "../../wasm";
import { layOut } from "./layout";

addEventListener("message", ({ data }: MessageEvent<[graph: Graph, asTree: boolean]>) =>
  postMessage(layOut(...data)),
);
