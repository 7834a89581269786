import type { Engine } from "../wasm";
import type { Evaluation } from "./evaluation";
import { Results } from "./results";
import { Def, figuresOf, Line } from "./subjects";
import type * as Api from "./types";

const everything = { item: "", field: "" };

export class Run implements Api.Run {
  readonly lab: Api.Lab;
  readonly ok: boolean;
  readonly diagnostics: Api.Diagnostic[];
  readonly files: string[];
  #evaluation: Evaluation | undefined;
  readonly #results = new Results(() => this.#engine);
  #lines: readonly Line[] | undefined;
  readonly #defs: Partial<Record<Def["kind"], readonly Def[]>> = {};

  constructor(evaluation: Evaluation) {
    const { engine, job } = evaluation;
    this.#evaluation = evaluation;
    this.lab = job.lab;
    this.diagnostics = engine.allProblems().map((problem, index) => ({
      ...problem,
      severity: problem.severity as Api.Diagnostic["severity"],
      text: engine.problemText(index),
    }));
    this.ok = this.diagnostics.every(({ severity }) => severity !== "error");
    this.files = engine.files().read;
  }

  get #live(): Evaluation {
    if (!this.#evaluation) throw new Error("This run has been edited or disposed of.");
    return this.#evaluation;
  }
  get #engine(): Engine {
    return this.#live.engine;
  }

  get lines(): readonly Line[] {
    this.#lines ??= Object.freeze(this.#results.all.filter((item) => item instanceof Line));
    return this.#lines;
  }
  get records(): readonly Def[] {
    return this.#defsOf("record");
  }
  get classes(): readonly Def[] {
    return this.#defsOf("class");
  }

  #defsOf(kind: Def["kind"]): readonly Def[] {
    const isWanted = (item: Def | Line): item is Def => item instanceof Def && item.kind === kind;
    this.#defs[kind] ??= Object.freeze(this.#results.all.filter(isWanted));
    return this.#defs[kind];
  }

  record(name: string): Def | undefined {
    return this.#results.record(name);
  }

  line(name: string): Line | undefined {
    return this.#results.line(name);
  }

  instancesOf(className: string): Def[] {
    return this.records.filter((record) => record.classes.includes(className));
  }

  steps(): Api.Step[] {
    return this.#engine.allSteps(everything);
  }

  figures(): Api.RunFigures {
    const pools = this.#engine.pools().map(({ name, ...pool }) => [name, pool]);
    const counts = this.#engine.counts().map(({ name, value }) => [name, value]);
    return {
      ...figuresOf(this.#engine, everything),
      work: this.#live.work,
      pools: Object.fromEntries(pools),
      counts: Object.fromEntries(counts),
    };
  }

  dot(): string {
    return this.#engine.dot(everything);
  }

  print(format?: Api.Format): string {
    const decoder = new TextDecoder();
    let text = "";
    this.write((chunk) => {
      text += decoder.decode(chunk, { stream: true });
    }, format);
    return text + decoder.decode();
  }

  write(take: (chunk: Uint8Array) => void, format: Api.Format = "text"): void {
    if (format !== "text" && format !== "json")
      throw new TypeError(`The format is "text" or "json", not '${format}'.`);
    if (format === "text" && this.#results.hasExpressions) {
      for (const { text } of this.lines) take(new TextEncoder().encode(`${text}\n`));
      return;
    }
    const thrown: unknown[] = [];
    const refusal = this.#engine.printout(format === "json", (chunk) => {
      // Nothing may be thrown through the engine, and it uses the chunk's memory again.
      try {
        take(chunk.slice());
      } catch (error) {
        thrown.push(error);
      }
      return thrown.length === 0;
    });
    if (thrown.length > 0) throw thrown[0];
    if (refusal) throw new RangeError(refusal);
  }

  complete(before: string, file: string = this.#live.job.setup.main): Api.Completion {
    const { typed, offers, isCut } = this.#engine.completionAfter(file, before);
    return { typed, offers: offers.map(({ fit: _, ...offer }) => offer), isCut };
  }

  async edit(texts: string | Readonly<Record<string, string>>, signal?: AbortSignal): Promise<Run> {
    const evaluation = this.#live;
    this.#evaluation = undefined;
    const { main } = evaluation.job.setup;
    await evaluation.edit(typeof texts === "string" ? { [main]: texts } : texts, signal);
    return new Run(evaluation);
  }

  dispose(): void {
    this.#evaluation?.engine.delete();
    this.#evaluation = undefined;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
