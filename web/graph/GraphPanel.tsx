import "./graph.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { SelectionChip } from "../selection/SelectionChip";
import { picture, pictureIsStale } from "../selection/selection";
import { counted } from "../ui/format";
import { Panel } from "../ui/Panel";
import type { Drawing } from "./layout";
import { AnchorShape, NodeShape } from "./shapes";

function Canvas({ drawing }: { drawing: Drawing }): JSX.Element {
  const { frame, nodes, anchors, wires, labels } = drawing;
  const pointed = useSignal<number>();
  const shapes = [
    ...nodes.map((node, index) => <NodeShape key={index} node={node} />),
    ...anchors.map((anchor, index) => <AnchorShape key={index} anchor={anchor} />),
  ];
  const point = (index?: number): void => {
    pointed.value = index;
  };
  return (
    <svg
      viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`}
      style={{ "--width": `${frame.width}px`, "--height": `${frame.height}px` }}
      aria-label={`A graph of ${counted(nodes.length, "node")}`}
    >
      {wires.map(({ from, to, path }, index) => (
        <path
          key={index}
          class="wire"
          d={path}
          data-shared={(nodes[to]?.uses ?? 0) > 1}
          data-lit={pointed.value === from || pointed.value === to}
        />
      ))}
      {labels.map(({ x, y, text }, index) => (
        <text key={index} class="wire-label" x={x} y={y}>
          {text}
        </text>
      ))}
      {shapes.map((shape, index) => (
        <g key={index} onPointerEnter={() => point(index)} onPointerLeave={() => point()}>
          {shape}
        </g>
      ))}
    </svg>
  );
}

function Legend({ drawing: { nodes, hiddenNodes } }: { drawing: Drawing }): JSX.Element {
  return (
    <footer class="legend">
      {nodes.some((node) => node.uses > 1) && (
        <span>
          <i class="key-shared">×n</i> used n times, stored once
        </span>
      )}
      {nodes.some((node) => node.pending) && (
        <span>
          <i class="key-pending" /> waiting to fold
        </span>
      )}
      {hiddenNodes > 0 && <span>{counted(hiddenNodes, "more node")} not drawn</span>}
    </footer>
  );
}

export function GraphPanel(): JSX.Element {
  const drawing = picture.value?.drawing;
  return (
    <Panel name="Graph" detail={<SelectionChip />} stale={pictureIsStale.value}>
      {drawing && drawing.nodes.length > 0 ? (
        <>
          <div class="panel-body canvas">
            <Canvas drawing={drawing} />
          </div>
          <Legend drawing={drawing} />
        </>
      ) : (
        <p class="empty">{drawing && "No values to draw."}</p>
      )}
    </Panel>
  );
}
