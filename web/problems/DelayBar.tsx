import type { JSX } from "preact";
import { type Delay, delay, evaluate, stop } from "../engine/runs";
import { download } from "../files/packs";
import { bytes, counted } from "../ui/format";

function describe(reason: Delay): string {
  switch (reason.kind) {
    case "running": {
      const { recordCount } = reason.progress;
      return recordCount ? `Evaluating… ${counted(recordCount, "record")} so far` : "Evaluating…";
    }
    case "fetching": {
      const { title, received, total } = download.value;
      return `Fetching the files of ${title}…${total ? ` ${bytes(received)} of ${bytes(total)}` : ""}`;
    }
    case "stopped":
      return "Stopped. The next edit runs it again.";
    case "held":
      return "This text did not finish last time, so it has not been run.";
    case "crashed":
      return `The engine failed: ${reason.reason}. Your text is intact, and the next edit restarts it.`;
  }
}

/** Says why the text has no result yet, with the way to stop it or to go on. */
export function DelayBar(): JSX.Element | null {
  const reason = delay.value;
  if (!reason) return null;
  if (reason.kind === "fetching") {
    const { received, total } = download.value;
    return (
      <div class="delay fetching">
        <span>{describe(reason)}</span>
        <progress aria-label="Share fetched" max={total || 1} value={received} />
      </div>
    );
  }
  const running = reason.kind === "running";
  return (
    <div class={`delay ${reason.kind}`}>
      <span role={running ? undefined : "alert"}>{describe(reason)}</span>
      {running && (
        <progress
          aria-label="Share of the work limit used"
          max={reason.workLimit}
          value={reason.progress.work}
        />
      )}
      <button type="button" class="button small" onClick={() => (running ? stop() : evaluate())}>
        {running ? "Stop" : "Run"}
      </button>
    </div>
  );
}
