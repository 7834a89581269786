import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../ui/format";
import { GlyphButton } from "../ui/GlyphButton";
import type { Point } from "./boxes";
import { Camera } from "./camera";
import { centreOf, type NodePart, nodesOf } from "./drawing";
import type { Drawn } from "./drawn";
import { useChangeMs, usePoses } from "./morph";
import { Shapes } from "./shapes";
import { look, toggleCollapsed, viewpoint } from "./viewpoint";

const zoomStep = 1.4;
const panStep = 60;
const directions: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const keyHelp =
  "Arrow keys go from node to node, and pan with Shift. Plus and minus zoom, 0 fits, Enter collapses.";

/** The nearest node in a direction; one straight ahead counts as nearer than one to the side. */
function neighbour(nodes: NodePart[], from: NodePart, way: Point): NodePart | undefined {
  const distance = (node: NodePart): number => {
    const [x, y] = [centreOf(node).x - centreOf(from).x, centreOf(node).y - centreOf(from).y];
    const ahead = x * way.x + y * way.y;
    return ahead > 1 ? ahead + 2 * Math.abs(x * way.y + y * way.x) : Infinity;
  };
  const ahead = nodes.filter((node) => distance(node) < Infinity);
  return ahead.sort((a, b) => distance(a) - distance(b))[0];
}

function keyAt({ target }: Event): number {
  return Number((target as Element).closest(".node")?.getAttribute("data-key") ?? 0);
}

/** Whether the second drawing is the first after an edit, a step or a collapse. */
function isSamePlace({ picture: a }: Drawn, { picture: b }: Drawn): boolean {
  const placeOf = ({ query: { view }, focus }: Drawn["picture"]): string =>
    [view.asTree, view.first, view.mostNodes, focus.key].join();
  return a.topic === b.topic && placeOf(a) === placeOf(b);
}

export function Canvas({ drawn }: { drawn: Drawn }): JSX.Element {
  const { drawing, picture } = drawn;
  const glideMs = useChangeMs(drawing);
  const poses = usePoses(drawing, glideMs);
  const pointed = useSignal(0);
  const surface = useRef<HTMLDivElement>(null);
  const world = useRef<SVGGElement>(null);
  const camera = useRef<Camera | undefined>(undefined);
  const framed = useRef<Drawn | undefined>(undefined);
  /** In a tree, which copy of the chosen node the user is at. */
  const copy = useRef("");

  const nodes = nodesOf(drawing);
  const chosenPart = (): NodePart | undefined => {
    const copies = nodes.filter(({ node }) => node.key === viewpoint.peek().chosen);
    return copies.find(({ key }) => key === copy.current) ?? copies[0];
  };
  const reveal = (): void => {
    const part = chosenPart();
    const card = surface.current?.closest(".stage")?.querySelector(".node-card");
    const covers = card && getComputedStyle(card).position === "absolute";
    if (part) camera.current?.reveal(centreOf(part), part, covers ? card.clientWidth + 12 : 0);
  };

  useLayoutEffect(() => {
    if (surface.current && world.current)
      camera.current = new Camera(surface.current, world.current);
    return () => camera.current?.dispose();
  }, []);
  useLayoutEffect(() => {
    const before = framed.current;
    framed.current = drawn;
    const isSame = before && isSamePlace(before, drawn);
    if (!isSame) camera.current?.show(drawing.frame, glideMs);
    else camera.current?.keep(drawing.frame, glideMs);
    if (camera.current?.isFollowing || before?.picture.chosen.key !== picture.chosen.key) reveal();
    const marked = nodes.find(({ node }) => node.mark);
    if (marked && before?.drawing !== drawing) camera.current?.reveal(centreOf(marked), marked, 0);
  }, [drawn]);

  const press = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [way, here] = [directions[event.key], chosenPart()];
    if (way && event.shiftKey) camera.current?.panBy(-way.x * panStep, -way.y * panStep);
    else if (way) {
      const next = here ? (neighbour(nodes, here, way) ?? here) : nodes[0];
      copy.current = next?.key ?? "";
      look({ chosen: next?.node.key ?? 0 });
      reveal();
    } else if (event.key === "+" || event.key === "=") camera.current?.zoomBy(zoomStep);
    else if (event.key === "-") camera.current?.zoomBy(1 / zoomStep);
    else if (event.key === "0") camera.current?.fit();
    else if (event.key === "Enter" && here?.node.childCount) toggleCollapsed(here.node.key);
    else if (event.key === "Escape" && here) look({ chosen: 0 });
    else return;
    event.preventDefault();
  };
  const click = (event: MouseEvent): void => {
    copy.current =
      (event.target as Element).closest("[data-copy]")?.getAttribute("data-copy") ?? "";
    look({ chosen: keyAt(event) });
  };
  const point = (event: PointerEvent): void => {
    pointed.value =
      event.type === "pointerover" && event.pointerType === "mouse" ? keyAt(event) : 0;
  };

  return (
    <div class="viewport">
      <div
        ref={surface}
        class="canvas"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes its own keys.
        tabIndex={0}
        aria-label={`A ${drawing.asTree ? "tree" : "graph"} of ${counted(nodes.length, "node")}`}
        aria-describedby="graph-keys"
        onKeyDown={press}
        onClick={click}
        onPointerOver={point}
        onPointerLeave={point}
      >
        <svg class="drawing" aria-hidden="true">
          <g ref={world} class="world">
            <Shapes
              poses={poses}
              asTree={drawing.asTree}
              chosen={viewpoint.value.chosen}
              pointed={pointed.value}
            />
          </g>
        </svg>
      </div>
      <p id="graph-keys">{keyHelp}</p>
      <div class="zoom">
        <GlyphButton
          glyph="plus"
          label="Zoom in"
          onClick={() => camera.current?.zoomBy(zoomStep)}
        />
        <GlyphButton
          glyph="minus"
          label="Zoom out"
          onClick={() => camera.current?.zoomBy(1 / zoomStep)}
        />
        <GlyphButton glyph="fit" label="Fit" onClick={() => camera.current?.fit()} />
      </div>
    </div>
  );
}
