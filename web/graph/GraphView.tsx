import "./controls.css";
import "./drawing.css";
import "./stage.css";
import "./tools.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { graphMode } from "../selection/views";
import { EnlargeButton } from "../ui/EnlargeButton";
import { GlyphButton } from "../ui/GlyphButton";
import { Canvas } from "./Canvas";
import { drawn, layoutFault } from "./drawn";
import { ExportMenu } from "./ExportMenu";
import { Legend, Whereabouts } from "./Footer";
import { NodeCard } from "./NodeCard";
import { Outline } from "./Outline";
import { picture } from "./picture";
import { look, viewpoint } from "./viewpoint";
import { describeNode } from "./wording";

const asText = signal(false);

export function GraphTools(): JSX.Element {
  const isShared = graphMode.value === "shared";
  return (
    <div class="graph-tools">
      <button
        type="button"
        class="mode"
        role="switch"
        aria-label="Shared"
        aria-checked={isShared}
        onClick={() => {
          graphMode.value = isShared ? "tree" : "shared";
        }}
      >
        <span>Tree</span> <i /> <span>Shared</span>
      </button>
      <GlyphButton
        glyph="list"
        label="Show the graph as text"
        pressed={asText.value}
        onClick={() => {
          asText.value = !asText.value;
        }}
      />
      <ExportMenu />
      <EnlargeButton />
    </div>
  );
}

function LayoutFault({ reason }: { reason: string }): JSX.Element {
  const { width } = viewpoint.value;
  return (
    <p class="empty">
      The graph could not be laid out: {reason}.{" "}
      <button
        type="button"
        class="button small"
        onClick={() => look({ width: Math.max(width - 1, 0) })}
      >
        {width > 0 ? "Draw fewer nodes" : "Try again"}
      </button>
    </p>
  );
}

export function GraphView(): JSX.Element {
  const now = drawn.value;
  if (layoutFault.value) return <LayoutFault reason={layoutFault.value} />;
  if (!now)
    return <p class="empty">{picture.value?.graph.nodes.length === 0 && "No values to draw."}</p>;
  const { graph, chosen } = now.picture;
  const spoken = graph.nodes.find(({ key }) => key === chosen.key);
  return (
    <>
      <div class="panel-body stage">
        {asText.value ? <Outline graph={graph} /> : <Canvas drawn={now} />}
        <NodeCard picture={now.picture} />
        <p class="spoken" aria-live="polite">
          {spoken && describeNode(spoken)}
        </p>
      </div>
      <Whereabouts drawn={now} />
      <Legend drawn={now} />
    </>
  );
}
