import type { Engine, Setup } from "../wasm";
import type { Lease } from "./engines";
import { type Files, textsOf } from "./files";
import type { Lab } from "./types";

/** About 20 ms. */
const sliceSteps = 1_000_000;

export interface Job {
  lab: Lab;
  setup: Setup;
  files: Files;
  workLimit: number | undefined;
}

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** A program in its engine, from its first run through all its edits. */
export class Evaluation {
  readonly job: Job;
  readonly #lease: Lease;
  /** The steps that the last run took. */
  work = 0;

  constructor(lease: Lease, job: Job) {
    this.#lease = lease;
    this.job = job;
  }

  get engine(): Engine {
    return this.#lease.engine;
  }

  start(signal?: AbortSignal): Promise<void> {
    return this.#finish(() => this.#open(), signal);
  }

  edit(changed: Readonly<Record<string, string>>, signal?: AbortSignal): Promise<void> {
    return this.#finish(() => {
      const spellings = this.job.files.given.write(textsOf(changed));
      const { read } = this.engine.files();
      // A file that has come into being may hide one that was found in a later folder.
      if (spellings.every((path) => read.includes(path))) this.#reread(spellings);
      else this.#open();
    }, signal);
  }

  #reread(paths: string[]): void {
    this.engine.edit(paths, this.job.workLimit ?? this.engine.usualWorkLimit());
  }

  #open(): void {
    const { setup, files } = this.job;
    let hasMain = false;
    this.engine.open(setup, (path) => {
      const bytes = files.get(path);
      hasMain ||= path === setup.main && bytes !== undefined;
      return bytes;
    });
    this.#reread([]);
    if (!hasMain && !files.isWaiting) throw new Error(`There is no file '${setup.main}' to run.`);
  }

  /** Frees the engine when it fails. */
  async #finish(begin: () => void, signal?: AbortSignal): Promise<void> {
    try {
      begin();
      for (;;) {
        signal?.throwIfAborted();
        const { done, work } = this.engine.advance(sliceSteps);
        this.work = work;
        if (this.job.files.isWaiting) {
          await this.job.files.settle();
          this.#open();
        } else if (done) {
          return;
        } else if (signal) {
          await nextTask();
        }
      }
    } catch (error) {
      if (!hasCrashed(error)) {
        this.engine.delete();
        throw error;
      }
      this.#lease.retire();
      throw new Error("dagfold's engine ran out of memory or stack.", { cause: error });
    }
  }
}

/** A trap, a full call stack, or a C++ exception. */
function hasCrashed(error: unknown): boolean {
  return (
    error instanceof WebAssembly.RuntimeError ||
    (error instanceof RangeError && error.message.includes("stack")) ||
    String(error) === "[object WebAssembly.Exception]"
  );
}
