import { type BirpcReturn, createBirpc } from "birpc";
import type { LabName } from "../../wasm/labs";
import { rest } from "./rest";
import type { WorkerApi } from "./worker";

export type Remote = BirpcReturn<WorkerApi>;

/** One worker with an engine in it. Once closed, it rejects every call. */
export class Connection {
  /** Settles when the engine can take calls. */
  readonly loaded: Promise<void>;
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly remote: Remote = createBirpc<WorkerApi>(
    {},
    {
      post: (message) => this.worker.postMessage(message),
      on: (receive) => this.worker.addEventListener("message", (event) => receive(event.data)),
      timeout: -1,
    },
  );
  private lastCall: Promise<unknown> = Promise.resolve();
  private lacksRest = false;
  private otherLabs: Promise<void> | undefined;

  constructor(private readonly onDeath: (reason: Error) => void) {
    this.worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.die(new Error(event.message ?? "its script did not load"));
    });
    this.loaded = this.call(async (remote) => {
      await remote.load();
      this.lacksRest = true;
    });
  }

  /** Settles when the engine can run this lab. */
  async ready(lab: LabName): Promise<void> {
    if (lab !== "records") this.otherLabs ??= this.call((remote) => remote.loadOtherLabs());
    await Promise.all([this.loaded, this.otherLabs]);
  }

  get closed(): boolean {
    return this.remote.$closed;
  }

  /** A call that fails may leave the engine's memory in any state, so it closes the connection. */
  call<T>(send: (remote: Remote) => Promise<T>): Promise<T> {
    if (this.lacksRest && rest) {
      this.lacksRest = false;
      this.remote.complete(rest).catch((error: Error) => this.die(error));
    }
    const answer = send(this.remote);
    this.lastCall = answer.catch((error: Error) => this.die(error));
    return answer;
  }

  /** Waits for the calls in flight, and closes the connection if they outlast `patienceMs`. */
  async drain(patienceMs: number): Promise<void> {
    const timer = setTimeout(() => this.close(), patienceMs);
    await this.lastCall;
    clearTimeout(timer);
  }

  close(reason?: Error): void {
    this.worker.terminate();
    this.remote.$close(reason);
  }

  private die(reason: Error): void {
    if (this.closed) return;
    this.close(reason);
    this.onDeath(reason);
  }
}
