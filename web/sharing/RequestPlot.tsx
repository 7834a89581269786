import type { JSX } from "preact";
import { study } from "../table/study";
import { count } from "../ui/format";
import { type Pair, Plot } from "./Plot";

export function RequestPlot(): JSX.Element {
  const moments = study.value?.ordinary.moments ?? [];
  const { requests = 0, unique = 0 } = moments.at(-1) ?? {};
  const origin: Pair = [0, 0];
  return (
    <div>
      <h3>Requests against unique nodes</h3>
      {moments.length === 0 ? (
        <p class="note">Counting…</p>
      ) : (
        <>
          <Plot
            summary={`${count(requests)} requests made ${count(unique)} unique nodes`}
            line={[origin, ...moments.map((moment): Pair => [moment.requests, moment.unique])]}
            bound={[origin, [requests, requests]]}
            most={[requests, requests]}
            ends={[`${count(requests)} requests`, `${count(requests)} nodes`]}
          />
          <p class="note">
            The line counts <dfn>unique</dfn> nodes, each stored once, and ends at {count(unique)}.
            Without sharing it would follow the dashes.
          </p>
        </>
      )}
    </div>
  );
}
