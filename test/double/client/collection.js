/** A Map that iterates over its values, as Foundry's does. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }
  get contents() {
    return [...this.values()];
  }
  get(id, { strict = false } = {}) {
    if (strict && !this.has(id)) throw new Error(`The key ${id} does not exist in the collection.`);
    return super.get(id);
  }
  getName(name) {
    return this.find((entry) => entry.name === name);
  }
  find(test) {
    return this.contents.find(test);
  }
  filter(test) {
    return this.contents.filter(test);
  }
  some(test) {
    return this.contents.some(test);
  }
  map(change) {
    return this.contents.map(change);
  }
  forEach(visit) {
    for (const entry of this) visit(entry);
  }
}
