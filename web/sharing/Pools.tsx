import type { JSX } from "preact";
import type { Pool } from "../../wasm";
import { bytes, count } from "../ui/format";

/** The counters of the intern table. They cover the whole run, whatever is selected. */
export function Pools({ pools }: { pools: Pool[] }): JSX.Element | null {
  const used = pools.filter((pool) => pool.requests > 0);
  if (used.length === 0) return null;
  const most = Math.max(...used.map((pool) => pool.requests));
  const width = (requests: number): string => `${(100 * requests) / most}%`;
  return (
    <table class="pools">
      <caption>
        Over the whole run, each value is requested from its pool. A <em>hit</em> finds it already
        there.
      </caption>
      <thead>
        <tr>
          <th colSpan={2}>Pool</th>
          <th>Requests</th>
          <th>Hits</th>
          <th>Bytes</th>
        </tr>
      </thead>
      <tbody>
        {used.map((pool) => (
          <tr key={pool.name}>
            <th scope="row">{pool.name}</th>
            <td class="pool-bar" title={`${count(pool.unique)} stored, ${count(pool.hits)} found`}>
              <div>
                <i class="misses" style={{ width: width(pool.requests - pool.hits) }} />
                <i class="hits" style={{ width: width(pool.hits) }} />
              </div>
            </td>
            <td>{count(pool.requests)}</td>
            <td>{count(pool.hits)}</td>
            <td>{bytes(pool.bytes)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
