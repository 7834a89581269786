import fc from "fast-check";
import { expect, test } from "vitest";
import { pathOf } from "../../web/graph/curve.ts";
import { layOut } from "../../web/graph/layout.ts";
import { atRest, morph } from "../../web/graph/morph.ts";

const label = fc.constantFrom("", "$a", "add", "a label that is too long to be drawn in full");
const edges = fc.array(fc.record({ to: fc.nat(), label }), { maxLength: 4 });

const node = (key, text, children = []) => ({
  id: key,
  key,
  label: text,
  uses: 1,
  childCount: children.length,
  edges: children.map((edge, position) => ({ label: "", ...edge, position })),
});
const to = (...indices) => indices.map((index) => ({ to: index }));

/** Each node has edges only to later ones, so there is no cycle. */
const graphs = fc
  .record({
    shapes: fc.array(fc.record({ label, edges }), { minLength: 1, maxLength: 20 }),
    anchors: fc.array(fc.record({ kind: fc.constantFrom("record", "expression"), label, edges })),
  })
  .map(({ shapes, anchors }) => {
    const aim = (loose, first) =>
      first < shapes.length
        ? loose.map((edge) => ({ ...edge, to: first + (edge.to % (shapes.length - first)) }))
        : [];
    return {
      nodes: shapes.map((shape, index) =>
        node(index + 1, shape.label, aim(shape.edges, index + 1)),
      ),
      anchors: anchors.map((anchor, item) => ({ ...anchor, item, edges: aim(anchor.edges, 0) })),
    };
  });

const boxesOf = ({ parts }) =>
  parts.filter((part) => part.width).map((part) => ({ ...part, ...part.points[0] }));
const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

test("boxes lie apart inside the frame, and every edge gets a path", () => {
  const property = fc.property(graphs, (graph) => {
    const drawing = layOut(graph, false);
    const { frame, parts } = drawing;
    const boxes = boxesOf(drawing);
    for (const box of boxes) {
      expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
      expect(box.x - box.width / 2).toBeGreaterThan(frame.x);
      expect(box.y - box.height / 2).toBeGreaterThan(frame.y);
      expect(box.x + box.width / 2).toBeLessThan(frame.x + frame.width);
      expect(box.y + box.height / 2).toBeLessThan(frame.y + frame.height);
    }
    const wires = parts.filter((part) => part.type === "wire");
    expect(wires).toHaveLength(boxes.flatMap((box) => (box.node ?? box.anchor).edges).length);
    for (const { points } of wires) {
      expect(points.length % 3).toBe(1);
      expect(pathOf(points)).toMatch(/^M[-\d. ]+C[-\d. ]+$/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("operands are drawn in their written order, and numbered", () => {
  const nodes = [node(1, "sub", to(3, 1, 2)), node(2, "b"), node(3, "c"), node(4, "a")];
  nodes[0].edges[1].label = "$src";
  const drawing = layOut({ nodes, anchors: [] }, false);
  const [, ...operands] = boxesOf(drawing);
  expect(operands.sort((a, b) => a.x - b.x).map((one) => one.node.label)).toEqual(["a", "b", "c"]);
  expect(drawing.parts.flatMap((part) => part.text ?? [])).toEqual(["0", "1:$src", "2"]);
});

test("copies start from the node that they share, and go back into it", () => {
  const shared = layOut({ nodes: [node(1, "add", to(1, 1)), node(2, "x")], anchors: [] }, false);
  const copies = [node(1, "add", to(1, 2)), node(2, "x"), node(2, "x")];
  const tree = layOut({ nodes: copies, anchors: [] }, true);
  const placesOfX = (poses) =>
    poses.filter(({ part }) => part.node?.label === "x").map(({ points }) => points[0]);
  const [one] = placesOfX(atRest(shared));
  const [left, right] = placesOfX(atRest(tree));
  expect(left.x).toBeLessThan(right.x);

  const apart = morph(atRest(shared), tree, true);
  expect(placesOfX(apart(0))).toEqual([one, one, one]);
  expect(placesOfX(apart(1).filter((pose) => !pose.leaving))).toEqual([left, right]);
  const together = morph(atRest(tree), shared, true);
  expect(placesOfX(together(0))).toEqual([left, right, left]);
  expect(placesOfX(together(1))).toEqual([one, one, one]);
});

test("the numbers on wires that cross stay apart", () => {
  const nodes = [
    node(1, "add", to(1, 2)),
    node(2, "mul", to(3, 4)),
    node(3, "mul", to(4, 3)),
    node(4, "a"),
    node(5, "b"),
  ];
  const { parts } = layOut({ anchors: [], nodes }, false);
  const spots = parts.filter(({ type }) => type === "label").map(({ points }) => points[0]);
  const gaps = spots.flatMap((a, index) =>
    spots.slice(index + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
  );
  expect(spots).toHaveLength(6);
  expect(Math.min(...gaps)).toBeGreaterThan(8);
});
