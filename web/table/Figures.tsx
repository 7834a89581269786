import type { JSX } from "preact";
import type { TableFigures } from "../../wasm";
import { type Pair, Plot } from "../sharing/Plot";
import { percent } from "../sharing/percent";
import { count, counted } from "../ui/format";
import type { Study } from "./questions";
import { lookupCount } from "./study";

/** The classes of `TableFigures.probeCounts`. */
const lengths = ["1", "2", "3", "4", "5–8", "9–16", "17–32", "33–64", "65+"];

const totals: Record<string, (figures: TableFigures) => string> = {
  Collisions: (figures) => count(lookupCount(figures) - (figures.probeCounts[0] ?? 0)),
  "Mean probes": (figures) => (figures.probes / (lookupCount(figures) || 1)).toFixed(2),
  "Most probes": (figures) => count(figures.mostProbes),
  "Slots taken": ({ moments }) => percent(moments.at(-1)?.size ?? 0, moments.at(-1)?.capacity ?? 0),
};

export function Totals({ study: { figures, ordinary, verdict } }: { study: Study }): JSX.Element {
  return (
    <dl class="totals">
      {Object.entries(totals).map(([name, of]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <b>{of(figures)}</b>
            {verdict !== "stopped" && of(figures) !== of(ordinary) && (
              <small>usually {of(ordinary)}</small>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function ProbeLengths({ figures }: { figures: TableFigures }): JSX.Element {
  const { probeCounts, moments } = figures;
  const [most, lookups] = [Math.max(...probeCounts, 1), lookupCount(figures)];
  const apart = (moments.at(-1)?.requests ?? 0) - lookups;
  const last = probeCounts.findLastIndex((times) => times > 0);
  return (
    <div>
      <h3>Probe lengths</h3>
      <table class="lengths">
        <thead>
          <tr>
            <th colSpan={2}>Probes</th>
            <th>Lookups</th>
          </tr>
        </thead>
        <tbody>
          {probeCounts.slice(0, Math.max(last + 1, 4)).map((times, index) => (
            <tr key={lengths[index]}>
              <th scope="row">{lengths[index]}</th>
              <td>
                {times > 0 && (
                  <i data-far={index > 0} style={{ width: `${(100 * times) / most}%` }} />
                )}
              </td>
              <td>{count(times)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">
        Besides these {counted(lookups, "lookup")}, {counted(apart, "request")} needed none:
        built-in nodes, repeats of small integers and types, and records, which equal nothing else.
      </p>
    </div>
  );
}

export function Growth({ figures }: { figures: TableFigures }): JSX.Element {
  const { moments } = figures;
  const capacities = [...new Set(moments.map(({ capacity }) => capacity))];
  const line = moments.flatMap(({ lookups, size, capacity }, index): Pair[] => [
    [lookups, size / (moments[index - 1]?.capacity ?? capacity)],
    [lookups, size / capacity],
  ]);
  const { size = 0, capacity = 0 } = moments.at(-1) ?? {};
  const ending = `${count(size)} of ${count(capacity)} slots are taken at the end.`;
  return (
    <div>
      <h3>Occupancy and growth</h3>
      <Plot
        summary={ending}
        line={line}
        most={[lookupCount(figures), 1]}
        ends={[counted(lookupCount(figures), "lookup"), "100% of the slots"]}
      />
      <p class="note">
        {ending}{" "}
        {capacities.length === 1
          ? "The table never had to grow."
          : `At each drop the table grew and placed its nodes again: ${capacities.map(count).join(" → ")} slots.`}
      </p>
    </div>
  );
}
