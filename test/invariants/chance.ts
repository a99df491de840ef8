import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Seeded choices. The generator is a small one, since every step makes several for its dice. */
export class Chance {
  readonly #generator;

  constructor(seed: number) {
    // Neighbouring seeds would otherwise begin alike.
    this.#generator = xoroshiro128plus(Math.imul(seed, 0x9e3779b1));
    for (let draw = 0; draw < 8; draw++) this.#generator.next();
  }

  between(min: number, max: number) {
    return uniformInt(this.#generator, min, max);
  }

  percent(chance: number) {
    return this.between(1, 100) <= chance;
  }

  oneOf<T>(values: readonly T[]): T {
    return values[this.between(0, Math.max(0, values.length - 1))];
  }

  someOf<T>(values: readonly T[]): T[] {
    return values.filter(() => this.percent(50));
  }

  weighted<T>(values: readonly T[], weightOf: (value: T) => number): T {
    const total = values.reduce((all, value) => all + weightOf(value), 0);
    let left = this.between(1, total);
    return values.find((value) => (left -= weightOf(value)) <= 0);
  }
}

/** No die falls on this face by itself, so a roll that shows it was typed. */
export const TYPED_FACE = 13;

export function diceOf(seed: number) {
  const chance = new Chance(seed);
  return (sides: number) => {
    const face = chance.between(1, sides);
    return face === TYPED_FACE ? face - 1 : face;
  };
}
