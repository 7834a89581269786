/// <reference lib="esnext.disposable" preserve="true" />
// The package's public types. This file is published as it stands, so it imports nothing.

export type Lab = "records" | "block" | "seldag" | "metadata";

export interface Settings {
  /** By default, the main file's extension decides, and any other is "records". */
  lab?: Lab;
  /** The text of each file, by its name. These hide what `read` has. */
  files?: Readonly<Record<string, string>>;
  /** As `-I`. */
  includePaths?: readonly string[];
  /** As `-D`. */
  macros?: readonly string[];
  /** A lab's switches, without their dashes, as in "no-sharing". */
  switches?: readonly string[];
}

export interface Program extends Settings {
  /** The name of the file that runs. */
  main: string;
}

export type Content = string | Uint8Array | undefined;
/** Gives a file, or nothing when there is none at that path. */
export type Reader = (path: string) => Content | Promise<Content>;

export interface Options extends Settings {
  /** The name of the file that runs. */
  main?: string;
  /** Supplies the files that `files` lacks. Without it, no other file can be included. */
  read?: Reader;
  /** The steps of work after which the run ends with the error "limit-work". */
  workLimit?: number;
  /** Stops the run between two statements. With it, a long run lets other tasks have turns. */
  signal?: AbortSignal;
}

/** What a link carries. The extension of `main` tells its lab. */
export interface Link extends Omit<Program, "lab"> {
  files: Readonly<Record<string, string>>;
  title?: string;
  caption?: string;
  /** The state of the page's panels. */
  view?: Record<string, unknown>;
}

export interface Place {
  file: string;
  /** From 1. It is 0 for what has no place. */
  line: number;
  /** From 1, in characters. */
  column: number;
  /** Offsets in the file's text as a JavaScript string. */
  utf16Begin: number;
  utf16End: number;
}

export interface Diagnostic {
  /** A "note" is what the program printed with `dump`. */
  severity: "error" | "warning" | "note";
  /** A stable name for the kind of problem, such as "unknown-name". */
  code: string;
  message: string;
  place: Place;
  notes: { text: string; place: Place }[];
  /** All of it as the command prints it, with the source lines. */
  text: string;
}

/**
 * An `int` is a bigint, a `bit` a boolean, a `string` or `code` a string, and `?` is null. Equal
 * values of one run are the same object.
 */
export type Value = bigint | boolean | string | null | readonly Value[] | Bits | Dag | Def | Node;

export interface Operand {
  /** In a dag, without its `$`. */
  readonly name: string | undefined;
  readonly value: Value;
}

export interface Dag {
  readonly kind: "dag";
  readonly operator: Value;
  /** The operator's name, as in `(op:$name)`. */
  readonly name: string | undefined;
  readonly operands: readonly Operand[];
  toString(): string;
}

export interface Bits {
  readonly kind: "bits";
  /** Lowest first. Null is `?`, and an object is a bit of a value that is not known. */
  readonly bits: readonly (0 | 1 | null | { readonly of: Value; readonly index: number })[];
  /** The unsigned number, when every bit is known. */
  readonly value: bigint | undefined;
  toString(): string;
}

/** TableGen that could not be folded, or a node of another lab. Those of metadata may form cycles. */
export interface Node {
  readonly kind: "node";
  /** Its kind in the graph, such as "operator" or "variable". */
  readonly type: string;
  /** As the graph draws it, such as "!add". */
  readonly label: string;
  /** Whether it waits for something. */
  readonly pending: boolean;
  readonly operands: readonly Operand[];
  toString(): string;
}

export interface Step {
  /** "substitute", "fold", "wait", "reuse", "store" or "done". */
  kind: string;
  /** The steps inside a step follow it, one level deeper. */
  depth: number;
  context: string;
  /** The whole expression is `before`, `part` and `after`, and `part` becomes `result`. */
  before: string;
  part: string;
  after: string;
  result: string;
  sentence: string;
  place: Place;
  /** Whether the steps were too many to keep all the inner ones. */
  isAbridged: boolean;
}

export interface Reason {
  /** The reasons that it relies on follow it, one level deeper. */
  depth: number;
  /** What the source says. */
  text: string;
  /** What that comes to, where the text does not show it. */
  value: string;
  /** As in "class Register". */
  owner: string;
  /** What happened, in words, in the labs that tell it so. */
  sentence: string;
  isOverridden: boolean;
  isDefault: boolean;
  place: Place;
}

export interface Explanation {
  subject: string;
  value: string;
  reasons: Reason[];
  /** The statements that made the record, innermost first. */
  origin: Reason[];
  isAbridged: boolean;
  /** All of it, as `--explain` prints it. */
  text: string;
}

export interface Figures {
  /** The nodes needed if nothing were shared. */
  treeNodes: bigint;
  /** The distinct nodes. */
  dagNodes: number;
  /** Where there are cycles, the edges that close them. `treeNodes` does not follow those. */
  backEdges?: number;
}

export interface Pool {
  requests: number;
  hits: number;
  unique: number;
  bytes: number;
}

export interface RunFigures extends Figures {
  work: number;
  pools: Record<string, Pool>;
  /** A lab's own counts, such as "operationsAfter". */
  counts: Record<string, number>;
}

/** What can be asked of any part of a result. */
export interface Subject {
  steps(): Step[];
  explain(): Explanation;
  figures(): Figures;
  /** Its graph, for Graphviz. */
  dot(): string;
}

export interface Field extends Subject {
  readonly name: string;
  readonly type: string;
  readonly value: Value;
  /** The value as LLVM prints it. */
  readonly text: string;
  /** With a number, explains that bit alone. */
  explain(bit?: number): Explanation;
}

/** A record or a class. */
export interface Def extends Subject {
  readonly kind: "record" | "class";
  readonly name: string;
  readonly place: Place;
  /** Every class that it derives from, most basic first. */
  readonly classes: readonly string[];
  readonly fields: readonly Field[];
  /** A field's value; undefined when there is no such field. */
  get<Known extends Value = Value>(name: string): NoInfer<Known> | undefined;
  field(name: string): Field | undefined;
  toString(): string;
}

/** A bare expression of TableGen, or a line of another lab's result. */
export interface Line extends Subject {
  /** As `--explain` takes it: "t5", or "x#2" for a second line of x. An expression has none. */
  readonly name: string;
  readonly place: Place;
  /** Undefined for a line that stands for no node. */
  readonly value: Value | undefined;
  readonly text: string;
  toString(): string;
}

export interface Completion {
  /** The text just before the caret that an offer replaces. */
  typed: string;
  /** The best first. */
  offers: { text: string; kind: string; detail: string; help: string }[];
  /** Whether more matched than are offered. */
  isCut: boolean;
}

export type Format = "text" | "json";

/** The result of a program. After errors, it has all that they did not affect. */
export interface Run extends Disposable {
  readonly lab: Lab;
  /** Whether there was no error. */
  readonly ok: boolean;
  readonly diagnostics: readonly Diagnostic[];
  /** The files that were read, the main one first. */
  readonly files: readonly string[];

  readonly lines: readonly Line[];
  line(name: string): Line | undefined;
  /** In the order in which they were made. */
  readonly records: readonly Def[];
  readonly classes: readonly Def[];
  record(name: string): Def | undefined;
  /** The records that derive from a class. */
  instancesOf(className: string): Def[];

  /** The steps of every line and record, as `--steps` gives them. */
  steps(): Step[];
  figures(): RunFigures;
  dot(): string;
  /** What the command prints, by default or with `--dump-json`. */
  print(format?: Format): string;
  /** The same as UTF-8, a chunk at a time, for output too large for a string. */
  write(take: (chunk: Uint8Array) => void, format?: Format): void;
  /** What can be written next, given a file's text up to the caret. */
  complete(before: string, file?: string): Completion;

  /**
   * Gives the run of the program with a new main text, or new texts by name. What comes before the
   * first change is not evaluated again. This run is disposed of.
   */
  edit(texts: string | Readonly<Record<string, string>>, signal?: AbortSignal): Promise<Run>;
  /** Frees the engine's memory now, and not when the run is collected. */
  dispose(): void;
}
