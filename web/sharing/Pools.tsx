import type { JSX } from "preact";
import type { Pool } from "../../wasm";
import { bytes, count } from "../ui/format";
import { percent } from "./percent";

/** The counters of the intern table. They cover the whole run, whatever is selected. */
export function Pools({ pools }: { pools: Pool[] }): JSX.Element {
  return (
    <div class="pools">
      <h3>Pools, over the whole run</h3>
      <table>
        <thead>
          <tr>
            <th>Pool</th>
            <th>Requests</th>
            <th colSpan={2}>Hit rate</th>
            <th>Unique</th>
            <th>Bytes</th>
          </tr>
        </thead>
        <tbody>
          {pools
            .filter((pool) => pool.requests > 0)
            .map((pool) => (
              <tr key={pool.name}>
                <th scope="row">{pool.name}</th>
                <td>{count(pool.requests)}</td>
                <td class="pool-bar">
                  <div>
                    <i style={{ width: `${(100 * pool.hits) / pool.requests}%` }} />
                  </div>
                </td>
                <td title={`${count(pool.hits)} of ${count(pool.requests)}`}>
                  {percent(pool.hits, pool.requests)}
                </td>
                <td>{count(pool.unique)}</td>
                <td>{bytes(pool.bytes)}</td>
              </tr>
            ))}
        </tbody>
      </table>
      <p class="note">
        A <dfn>pool</dfn> is the stored nodes of one kind. Making a value is a <dfn>request</dfn> to
        its pool, and a <dfn>hit</dfn> finds it already there. Its <dfn>bytes</dfn> are what the
        nodes hold, plus the engine’s notes on them; the figures above leave the notes out.
      </p>
    </div>
  );
}
