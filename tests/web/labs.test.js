// What every lab besides Records must do, on each of its examples.
import { describe, expect, test } from "vitest";
import { useLab } from "../support/lab.js";

const looks = import.meta.glob("../../web/labs/*/index.ts", { import: "default", eager: true });
const whole = { item: "", field: "" };
const view = { asTree: false, mostNodes: 50, mostChildren: 10, first: 0, collapsed: [] };
const query = { view, focus: { item: "", field: "", steps: "" }, chosen: 0 };

describe.for(Object.entries(looks).map(([path, look]) => [path.split("/").at(-2), look]))(
  "%s",
  ([lab, { examples, colours }]) => {
    const run = useLab(lab);

    test("every pattern of colours is sticky, and takes something", () => {
      expect(colours.filter(([pattern]) => !pattern.sticky || pattern.test(""))).toEqual([]);
    });

    test.for(examples)("$id runs, steps to its result, and replays", ({ text, switches }) => {
      const engine = run(text, switches);
      const { problems, lineCount } = engine.summary();
      expect([problems, lineCount > 0]).toEqual([[], true]);
      const { count } = engine.step(whole, 0, 1e9);
      for (let index = 0; index < count; index += Math.ceil(count / 20)) {
        expect(engine.step(whole, index, 1e9).sentence).not.toBe("");
        engine.stepPicture(whole, index, query);
      }
      expect(engine.stepPicture(whole, count - 1, query).sharing).toEqual(
        engine.picture(whole, query).sharing,
      );
      const lookups = { first: 0, count: 3, collides: false, node: 0 };
      expect(engine.replay({ hash: "kind", isTiny: true }, lookups, 1e9).verdict).toBe("same");
    });
  },
);
