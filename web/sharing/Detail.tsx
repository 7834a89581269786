import "./detail.css";
import type { JSX } from "preact";
import type { Mention } from "../../wasm";
import { follow } from "../engine/answers";
import { NodeButton } from "../graph/NodeButton";
import { sharingView } from "../selection/views";
import { count } from "../ui/format";
import { Pools } from "./Pools";
import { RequestPlot } from "./RequestPlot";

const pools = follow(
  sharingView,
  async (remote, view) => (view === "detail" ? remote.pools() : []),
  {},
);

function MostShared({ nodes }: { nodes: Mention[] }): JSX.Element {
  return (
    <div class="most-shared">
      <h3>Most shared</h3>
      <ul aria-label="Most shared nodes">
        {nodes.map((node, rank) => (
          <li key={rank}>
            <NodeButton node={node}>
              <span class="uses">×{count(node.uses)}</span>
            </NodeButton>
          </li>
        ))}
      </ul>
      <p class="note">
        {nodes.length === 0 ? "No node has two uses. " : "Choose one to see it in the graph. "}A{" "}
        <dfn>use</dfn> is a field, a result or an edge that refers to the node.
      </p>
    </div>
  );
}

export function Detail({ mostShared }: { mostShared: Mention[] }): JSX.Element {
  return (
    <div class="blocks">
      <MostShared nodes={mostShared} />
      <RequestPlot />
      <Pools pools={pools.value?.value ?? []} />
    </div>
  );
}
