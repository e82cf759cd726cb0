// A seek replays a hand-written cartridge from its start, on a new machine. The machines of one run
// share a cache, so that slow work is done once. An entry must be a pure function of its key, and
// must cost no tick to make: then finding it changes no result.

export class RunCache {
  readonly #tables = new Map<() => unknown, unknown>();

  /** The run's own table of one kind. `create` names the kind, and is called the first time. */
  table<Table>(create: () => Table): Table {
    if (!this.#tables.has(create)) this.#tables.set(create, create());
    return this.#tables.get(create) as Table;
  }
}

/** A table of limited size. It evicts its newest entries, since a replay asks for the oldest first. */
export class BoundedMap<Value> {
  readonly #values = new Map<string, Value>();
  readonly #order: { key: string; size: number }[] = [];
  #room: number;

  constructor(capacity: number) {
    this.#room = capacity;
  }

  get(key: string): Value | undefined {
    return this.#values.get(key);
  }

  /** Adds a key that is absent, and returns its value. `size` counts against the capacity. */
  add(key: string, value: Value, size = 1): Value {
    while (this.#room < size) {
      const newest = this.#order.pop();
      if (!newest) break;
      this.#values.delete(newest.key);
      this.#room += newest.size;
    }
    this.#values.set(key, value);
    this.#order.push({ key, size });
    this.#room -= size;
    return value;
  }
}
