import fc from "fast-check";
import { expect, test } from "vitest";
import { layOut } from "../../web/graph/layout.ts";

const label = fc.constantFrom("", "$a", "add", "a label that is too long to be drawn in full");
const edges = fc.array(fc.record({ to: fc.nat(), label }), { maxLength: 4 });

/** Each node has edges only to later ones, so there is no cycle. */
const inspections = fc
  .record({
    shapes: fc.array(fc.record({ label, edges }), { minLength: 1, maxLength: 20 }),
    anchors: fc.array(fc.record({ kind: fc.constantFrom("record", "expression"), label, edges })),
  })
  .map(({ shapes, anchors }) => {
    const aim = (loose, first) =>
      first < shapes.length
        ? loose.map((edge) => ({ ...edge, to: first + (edge.to % (shapes.length - first)) }))
        : [];
    const nodes = shapes.map((shape, index) => ({
      label: shape.label,
      edges: aim(shape.edges, index + 1),
      hiddenEdges: 0,
    }));
    return {
      graph: { nodes, hiddenNodes: 0 },
      anchors: anchors.map((anchor) => ({ ...anchor, edges: aim(anchor.edges, 0) })),
    };
  });

const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

test("boxes lie apart inside the frame, and every edge gets a path", () => {
  const property = fc.property(inspections, (inspection) => {
    const { frame, nodes, anchors, wires } = layOut(inspection);
    const boxes = [...nodes, ...anchors];
    for (const box of boxes) {
      expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
      expect(box.x - box.width / 2).toBeGreaterThan(frame.x);
      expect(box.y - box.height / 2).toBeGreaterThan(frame.y);
      expect(box.x + box.width / 2).toBeLessThan(frame.x + frame.width);
      expect(box.y + box.height / 2).toBeLessThan(frame.y + frame.height);
    }
    expect(wires).toHaveLength(boxes.flatMap((box) => box.edges).length);
    for (const { path } of wires) expect(path).toMatch(/^M[-\d. ]+(C[-\d. ]+)+$/);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("operands are drawn in their written order", () => {
  const node = (text, ...children) => ({
    label: text,
    edges: children.map((to) => ({ to, label: "" })),
    hiddenEdges: 0,
  });
  const graph = { nodes: [node("sub", 3, 1, 2), node("b"), node("c"), node("a")], hiddenNodes: 0 };
  const [, ...operands] = layOut({ graph, anchors: [] }).nodes;
  expect(operands.sort((a, b) => a.x - b.x).map((one) => one.label)).toEqual(["a", "b", "c"]);
});
