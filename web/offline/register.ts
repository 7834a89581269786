import { latest } from "../engine/runs";

/** Time for the panels to fetch what they need first. */
const delayMs = 2000;

/** Where service workers are missing or refused, the page only needs its host. */
export function prepareForOffline(): void {
  const stop = latest.subscribe((run) => {
    if (!run) return;
    stop();
    setTimeout(
      () => navigator.serviceWorker?.register("service-worker.js").catch(() => {}),
      delayMs,
    );
  });
}
