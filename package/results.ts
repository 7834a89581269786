import type { Engine, ItemHandle } from "../wasm";
import { Def, type ItemOwner, type Layout, Line } from "./subjects";
import { Values } from "./values";

function kept<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

/** All that has been read of one run. An item is one object, however it was reached. */
export class Results implements ItemOwner {
  readonly values: Values = new Values(this);
  readonly #items = new Map<string, Def | Line>();
  readonly #layouts = new Map<string, Layout>();
  readonly #classes = new Map<number, readonly string[]>();
  #listed: (Def | Line)[] | undefined;
  readonly #engine: () => Engine;

  constructor(engine: () => Engine) {
    this.#engine = engine;
  }

  get engine(): Engine {
    return this.#engine();
  }

  get all(): (Def | Line)[] {
    this.#listed ??= this.#read("");
    return this.#listed;
  }

  record(name: string): Def | undefined {
    return this.#find(`record ${name}`) as Def | undefined;
  }

  line(name: string): Line | undefined {
    return this.#find(`line ${name}`) as Line | undefined;
  }

  layoutOf({ id, layout }: ItemHandle): Layout {
    return this.#layouts.get(layout) ?? this.#readLayout(id, layout);
  }

  classesOf({ id, ancestry }: ItemHandle): readonly string[] {
    return kept(this.#classes, ancestry, () => Object.freeze(this.engine.itemClasses(id)));
  }

  get hasExpressions(): boolean {
    return this.#find("expression 0") !== undefined;
  }

  #find(key: string): Def | Line | undefined {
    return this.#items.get(key) ?? this.#read(key)[0];
  }

  #read(key: string): (Def | Line)[] {
    const handles: ItemHandle[] = JSON.parse(this.engine.itemHandles(key));
    return handles.map((handle) => this.#itemFor(handle));
  }

  #readLayout(item: number, key: string): Layout {
    const words = this.engine.itemLayout(item);
    const names = words.filter((_, index) => index % 2 === 0);
    const layout = {
      names,
      types: words.filter((_, index) => index % 2 === 1),
      indices: new Map(names.map((name, index) => [name, index])),
    };
    this.#layouts.set(key, layout);
    return layout;
  }

  #itemFor(handle: ItemHandle): Def | Line {
    return kept(this.#items, handle.key, () => {
      const kind = handle.key.slice(0, handle.key.indexOf(" "));
      const name = handle.key.slice(kind.length + 1);
      if (kind === "record" || kind === "class") return new Def(this, handle, kind, name);
      return new Line(this, handle, kind === "line" ? name : "");
    });
  }
}
