import type { Progress } from "../../wasm";
import { labOfFile } from "../../wasm/labs";
import { changesSince, type Program } from "../files/program";
import type { Files } from "../files/questions";
import type { Outcome, RowRequest } from "../result/questions";
import { rowRequest } from "../result/request";
import { Connection, type Remote } from "./connection";

/** A program that was evaluated to its end. */
export interface Run extends Outcome {
  program: Program;
  files: Files;
  work: number;
  /** What `rows` answers. */
  request: RowRequest;
}

/** A statement cannot be interrupted. One that holds up a newer edit this long loses its worker. */
const patienceMs = 300;

/** Evaluates one program at a time in a worker, which it replaces when that is stuck or dead. */
export class Evaluator {
  private connection = this.connect();
  /** The last program that each worker was given. */
  private readonly sent = new WeakMap<Connection, Program>();
  private wanted: Program | undefined;
  private finished: Program | undefined;

  /** `onLoss` is told when the engine dies after a run has ended, and takes the run with it. */
  constructor(private readonly onLoss?: (reason: Error) => void) {}

  /** Whether `ask` now answers about this program. */
  holds(program: Program): boolean {
    return this.finished === program && !this.connection.closed;
  }

  ask<T>(question: (remote: Remote) => Promise<T>): Promise<T> {
    return this.connection.call(question);
  }

  /**
   * Gives nothing when the run is stopped or overtaken. Rejects when the engine dies on this
   * program twice in a row.
   */
  async run(program: Program, report?: (progress: Progress) => void): Promise<Run | undefined> {
    this.wanted = program;
    this.finished = undefined;
    const attempt = (): Promise<Run | undefined> =>
      this.attempt(program, report).catch((error: unknown) => {
        if (this.wanted === program) throw error;
        return undefined;
      });
    return attempt().catch(attempt);
  }

  stop(): void {
    this.wanted = undefined;
    this.connection.close();
  }

  private connect(): Connection {
    return new Connection((reason) => {
      if (this.finished) this.onLoss?.(reason);
    });
  }

  private async attempt(
    program: Program,
    report?: (progress: Progress) => void,
  ): Promise<Run | undefined> {
    do {
      if (this.connection.closed) this.connection = this.connect();
      await this.connection.ready(labOfFile(program.setup.main));
      if (this.wanted !== program) return undefined;
      report?.({ done: false, work: 0, recordCount: 0 });
      await this.connection.drain(patienceMs);
      if (this.wanted !== program) return undefined;
    } while (this.connection.closed);

    const request = rowRequest.peek();
    const changes = changesSince(this.sent.get(this.connection), program);
    this.sent.set(this.connection, program);
    let slice = await this.ask((remote) => remote.start(changes, program.workLimit, request));
    while (this.wanted === program) {
      if (slice.outcome) {
        this.finished = program;
        return { program, request, ...slice.outcome };
      }
      report?.(slice.progress);
      slice = await this.ask((remote) => remote.advance(request));
    }
    return undefined;
  }
}
