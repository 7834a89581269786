// The parts of a result, each of which asks the engine only for what is read of it.
import type { Engine, ItemHandle, PictureQuery, Selection } from "../wasm";
import type * as Api from "./types";
import { type Owner, textOf, type Values } from "./values";

/** The fields that items of one shape have. */
export interface Layout {
  names: string[];
  types: string[];
  indices: Map<string, number>;
}

export interface ItemOwner extends Owner {
  readonly values: Values;
  layoutOf(item: ItemHandle): Layout;
  classesOf(item: ItemHandle): readonly string[];
}

const smallestPicture: PictureQuery = {
  view: { asTree: false, mostNodes: 1, mostChildren: 1, first: 0, collapsed: [] },
  focus: { item: "", field: "", steps: "" },
  chosen: 0,
};

export function figuresOf(engine: Engine, selection: Selection): Api.Figures {
  const sharing = engine.picture(selection, smallestPicture)?.sharing;
  const { treeNodes = 0, dagNodes = 0, backEdges = 0 } = sharing ?? {};
  return { treeNodes: BigInt(treeNodes), dagNodes, ...(backEdges > 0 && { backEdges }) };
}

function explanationOf(engine: Engine, selection: Selection, bit = -1): Api.Explanation {
  const explanation = engine.explanation(selection, bit);
  if (!explanation) throw new Error(`There is nothing to explain about ${selection.item}.`);
  return explanation;
}

class Subject implements Api.Subject {
  readonly #owner: Owner;
  readonly #item: string;
  readonly #field: string;

  constructor(owner: Owner, item: string, field = "") {
    this.#owner = owner;
    this.#item = item;
    this.#field = field;
  }

  get #selection(): Selection {
    return { item: this.#item, field: this.#field };
  }

  steps(): Api.Step[] {
    return this.#owner.engine.allSteps(this.#selection);
  }
  explain(bit?: number): Api.Explanation {
    return explanationOf(this.#owner.engine, this.#selection, bit);
  }
  figures(): Api.Figures {
    return figuresOf(this.#owner.engine, this.#selection);
  }
  dot(): string {
    return this.#owner.engine.dot(this.#selection);
  }
}

class Field extends Subject implements Api.Field {
  readonly name: string;
  readonly type: string;
  readonly #owner: ItemOwner;
  readonly #node: number;

  constructor(owner: ItemOwner, item: ItemHandle, name: string, index: number, type: string) {
    super(owner, item.key, name);
    this.name = name;
    this.type = type;
    this.#owner = owner;
    this.#node = owner.engine.fieldNode(item.id, index);
  }

  get value(): Api.Value {
    return this.#owner.values.of(this.#node);
  }
  get text(): string {
    return textOf(this.#owner, this.#node);
  }

  override explain(bit?: number): Api.Explanation {
    const explanation = super.explain(bit);
    // For a bit that the field lacks, the engine explains the whole field.
    if (bit !== undefined && !explanation.subject.endsWith(`{${bit}}`))
      throw new RangeError(`${this.name} has no bit ${bit}.`);
    return explanation;
  }
}

export class Def extends Subject implements Api.Def {
  readonly kind: "record" | "class";
  readonly name: string;
  readonly #owner: ItemOwner;
  readonly #item: ItemHandle;

  constructor(owner: ItemOwner, item: ItemHandle, kind: Api.Def["kind"], name: string) {
    super(owner, item.key);
    this.kind = kind;
    this.name = name;
    this.#owner = owner;
    this.#item = item;
  }

  get place(): Api.Place {
    return this.#owner.engine.itemPlace(this.#item.id);
  }
  get classes(): readonly string[] {
    return this.#owner.classesOf(this.#item);
  }
  get fields(): Api.Field[] {
    const layout = this.#owner.layoutOf(this.#item);
    return layout.names.map((_, index) => this.#fieldAt(layout, index));
  }

  #fieldAt({ names, types }: Layout, index: number): Field {
    return new Field(this.#owner, this.#item, names[index] ?? "", index, types[index] ?? "");
  }

  get<Known extends Api.Value>(name: string): Known | undefined {
    const index = this.#owner.layoutOf(this.#item).indices.get(name);
    if (index === undefined) return undefined;
    return this.#owner.values.of(this.#owner.engine.fieldNode(this.#item.id, index)) as Known;
  }

  field(name: string): Api.Field | undefined {
    const layout = this.#owner.layoutOf(this.#item);
    const index = layout.indices.get(name);
    return index === undefined ? undefined : this.#fieldAt(layout, index);
  }

  override toString(): string {
    return this.name;
  }
}

export class Line extends Subject implements Api.Line {
  readonly name: string;
  readonly #owner: ItemOwner;
  readonly #item: ItemHandle;

  constructor(owner: ItemOwner, item: ItemHandle, name: string) {
    super(owner, item.key);
    this.name = name;
    this.#owner = owner;
    this.#item = item;
  }

  get #node(): number {
    return this.#owner.engine.fieldNode(this.#item.id, 0);
  }
  get place(): Api.Place {
    return this.#owner.engine.itemPlace(this.#item.id);
  }
  get value(): Api.Value | undefined {
    return this.#node === 0 ? undefined : this.#owner.values.of(this.#node);
  }
  get text(): string {
    return this.name ? this.#owner.engine.lineText(this.#item.id) : textOf(this.#owner, this.#node);
  }

  override toString(): string {
    return this.text;
  }
}
