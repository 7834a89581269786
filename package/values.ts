// Turns the engine's nodes into JavaScript values, each node once.
import type { Datum, Engine } from "../wasm";
import type * as Api from "./types";

/** Where a value's text is cut. A value of 41 nodes can have trillions of characters. */
const mostTextBytes = 10_000_000;

export interface Owner {
  /** Throws once the run has been disposed of. */
  readonly engine: Engine;
  record(name: string): Api.Def | undefined;
}

export function textOf(owner: Owner, node: number): string {
  return owner.engine.nodeText(node, mostTextBytes);
}

class Printable {
  readonly #owner: Owner;
  readonly #node: number;

  constructor(owner: Owner, node: number) {
    this.#owner = owner;
    this.#node = node;
  }

  toString(): string {
    return textOf(this.#owner, this.#node);
  }
}

class Dag extends Printable implements Api.Dag {
  readonly kind = "dag";
  operator: Api.Value = null;
  name: string | undefined;
  operands: readonly Api.Operand[] = [];
}

class Bits extends Printable implements Api.Bits {
  readonly kind = "bits";
  bits: Api.Bits["bits"] = [];
  value: bigint | undefined;
}

class Node extends Printable implements Api.Node {
  readonly kind = "node";
  type = "";
  label = "";
  pending = false;
  operands: readonly Api.Operand[] = [];
}

type Parent = Dag | Bits | Node | Api.Value[];

const { freeze } = Object;
const constantBits = { "0": 0, "1": 1, "?": null } as const;

function operandsOf({ names }: Datum, parts: Api.Value[]): Api.Operand[] {
  return parts.map((value, index) => freeze({ name: names[index] || undefined, value }));
}

function fillBits(bits: Bits, { text, names }: Datum, parts: Api.Value[]): void {
  const digits = [...text] as (keyof typeof constantBits | "x")[];
  let next = 0;
  bits.bits = freeze(
    digits.map((digit) =>
      digit === "x"
        ? freeze({ of: parts[next] ?? null, index: Number(names[next++]) })
        : constantBits[digit],
    ),
  );
  if (!/[?x]/.test(text)) bits.value = BigInt(`0b0${digits.reverse().join("")}`);
}

function fill(parent: Parent, datum: Datum, parts: Api.Value[]): void {
  if (Array.isArray(parent)) {
    for (const part of parts) parent.push(part);
  } else if (parent.kind === "bits") {
    fillBits(parent, datum, parts);
  } else if (parent.kind === "dag") {
    const [first, ...operands] = operandsOf(datum, parts);
    parent.operator = first?.value ?? null;
    parent.name = first?.name;
    parent.operands = freeze(operands);
  } else {
    parent.type = datum.pool;
    parent.label = datum.text;
    parent.pending = datum.pending;
    parent.operands = freeze(operandsOf(datum, parts));
  }
  // Values are shared, so a change to one would show in every field that has it.
  freeze(parent);
}

export class Values {
  readonly #owner: Owner;
  readonly #known = new Map<number, Api.Value>();
  /** A parent is made empty and filled later, so that neither depth nor a cycle matters. */
  readonly #unfilled: [Parent, Datum][] = [];

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  of(node: number): Api.Value {
    const value = this.#find(node);
    for (let next = this.#unfilled.pop(); next; next = this.#unfilled.pop()) {
      const [parent, datum] = next;
      const parts = datum.parts.map((part) => this.#find(part));
      fill(parent, datum, parts);
    }
    return value;
  }

  #find(node: number): Api.Value {
    let value = this.#known.get(node);
    if (value === undefined) {
      value = this.#make(node, this.#owner.engine.datum(node));
      this.#known.set(node, value);
    }
    return value;
  }

  #make(node: number, datum: Datum): Api.Value {
    const later = (parent: Parent): Parent => {
      this.#unfilled.push([parent, datum]);
      return parent;
    };
    switch (datum.kind) {
      case "unset":
        return null;
      case "bit":
        return datum.text === "1";
      case "int":
        return BigInt(datum.text);
      case "string":
        return datum.text;
      case "list":
        return later([]);
      case "bits":
        return later(new Bits(this.#owner, node));
      case "dag":
        return later(new Dag(this.#owner, node));
      case "record":
        // One that an error has spoilt is left as a name.
        datum.pool = "record";
        return this.#owner.record(datum.text) ?? later(new Node(this.#owner, node));
      default:
        return later(new Node(this.#owner, node));
    }
  }
}
