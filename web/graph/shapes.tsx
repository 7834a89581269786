import type { JSX } from "preact";
import {
  cardRowHeight,
  cardTitleHeight,
  hiddenNote,
  isCard,
  shorten,
  usesBadge,
  visible,
} from "./boxes";
import { pathOf } from "./curve";
import { type AnchorPart, centreOf, type NodePart } from "./drawing";
import type { Pose } from "./morph";
import { describeNode } from "./wording";

function UsesBadge({ part }: { part: NodePart }): JSX.Element {
  const { text, width, overhang } = usesBadge(part.node);
  return (
    <g transform={`translate(${part.width / 2 + overhang - width / 2} ${-part.height / 2})`}>
      <rect class="uses-pill" x={-width / 2} y={-8} width={width} height={16} rx={8} />
      <text class="uses-count">{text}</text>
    </g>
  );
}

interface NodeProps {
  part: NodePart;
  leaving: boolean;
  chosen: boolean;
  asTree: boolean;
}

function NodeShape({ part, leaving, chosen, asTree }: NodeProps): JSX.Element {
  const { node, width, height } = part;
  const outline = (gap: number): Record<string, number> => ({
    x: -width / 2 - gap,
    y: -height / 2 - gap,
    width: width + 2 * gap,
    height: height + 2 * gap,
    rx: (node.childCount === 0 ? 14 : 7) + gap,
  });
  return (
    <g
      class="node"
      data-key={leaving ? undefined : node.key}
      data-copy={part.key}
      data-kind={node.kind}
      data-pending={node.pending}
      data-shared={part.shared}
      data-mark={node.mark || undefined}
    >
      {!leaving && <title>{describeNode(node)}</title>}
      {node.mark && <rect key={node.mark + node.id} class="glow" {...outline(6)} />}
      {chosen && <rect class="ring" {...outline(4)} />}
      <rect class="body" {...outline(0)} />
      <text>
        {shorten(node.label)}
        <tspan class="hidden-count">{hiddenNote(node)}</tspan>
      </text>
      {node.uses > 1 && !asTree && <UsesBadge part={part} />}
    </g>
  );
}

function AnchorShape({ part: { anchor, width, height } }: { part: AnchorPart }): JSX.Element {
  if (anchor.kind === "label")
    return (
      <g class="tag">
        <title>{visible(anchor.label)}</title>
        <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={4} />
        <text>{shorten(anchor.label)}</text>
      </g>
    );
  if (!isCard(anchor)) return <text class="caption">{visible(anchor.label)}</text>;
  return (
    <g class="card" transform={`translate(${-width / 2} ${-height / 2})`}>
      <title>{`${anchor.kind} ${visible(anchor.label)}`}</title>
      <rect width={width} height={height} rx={7} />
      <path d={`M0 ${cardTitleHeight - 2}h${width}`} />
      <text x={width / 2} y={cardTitleHeight / 2 - 1}>
        {shorten(anchor.label)}
      </text>
      {anchor.edges.map(({ label }, row) => (
        <text
          key={label}
          class="card-row"
          x={width - 10}
          y={cardTitleHeight + (row + 0.5) * cardRowHeight}
        >
          {shorten(label)}
        </text>
      ))}
    </g>
  );
}

interface Props {
  poses: Pose[];
  asTree: boolean;
  /** The keys of the chosen node and of the one under the pointer. */
  chosen?: number;
  pointed?: number;
}

export function Shapes({ poses, asTree, chosen, pointed }: Props): JSX.Element {
  const shapes = poses.map((pose) => {
    const { part, leaving } = pose;
    const opacity = pose.opacity < 1 ? pose.opacity : undefined;
    if (part.type === "wire") {
      const lit = part.ends.some((end) => end !== 0 && (end === chosen || end === pointed));
      return (
        <path
          key={part.key}
          class="wire"
          d={pathOf(pose.points)}
          opacity={opacity}
          data-shared={part.shared && !asTree}
          data-role={part.role}
          data-lit={lit}
        />
      );
    }
    const { x, y } = centreOf(pose);
    return (
      <g key={part.key} transform={`translate(${x.toFixed(1)} ${y.toFixed(1)})`} opacity={opacity}>
        {part.type === "label" && (
          <text class="wire-label" data-named={part.named}>
            {part.text}
          </text>
        )}
        {part.type === "anchor" && <AnchorShape part={part} />}
        {part.type === "node" && (
          <NodeShape
            part={part}
            leaving={leaving}
            chosen={part.node.key === chosen}
            asTree={asTree}
          />
        )}
      </g>
    );
  });
  return <>{shapes}</>;
}
