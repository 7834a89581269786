/** A seeded source of choices: a counter passed through an integer hash. */
export class Random {
  #counter;

  constructor(seed) {
    this.#counter = Random.#mix(seed);
  }

  static #mix(word) {
    const first = Math.imul(word ^ (word >>> 16), 0x7feb352d);
    const second = Math.imul(first ^ (first >>> 15), 0x846ca68b);
    return (second ^ (second >>> 16)) >>> 0;
  }

  fraction() {
    this.#counter = (this.#counter + 0x9e3779b9) >>> 0;
    return Random.#mix(this.#counter) / 2 ** 32;
  }

  chance(probability) {
    return this.fraction() < probability;
  }

  /** An integer from `least` to `most`, both included. */
  between(least, most) {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  /** Undefined when there are no items. */
  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  /** Calls one of the functions. */
  either(...makers) {
    return this.pick(makers)();
  }

  several(least, most, make) {
    return Array.from({ length: this.between(least, most) }, (_, index) => make(index));
  }

  shuffled(items) {
    const keyed = items.map((item) => ({ item, key: this.fraction() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }

  /** Tries rows in proportion to their `weight` until `attempt` makes something of one. */
  firstOf(rows, attempt) {
    const total = rows.reduce((sum, row) => sum + row.weight, 0);
    for (;;) {
      let rest = this.fraction() * total;
      const chosen = rows.find((row) => {
        rest -= row.weight;
        return rest < 0;
      });
      const made = chosen && attempt(chosen);
      if (made) return made;
    }
  }
}
