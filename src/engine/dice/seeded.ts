import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import type { Dice } from "./dice.ts";

/** Battle files store a seed, so this generator is part of their format. */
export function seededDice(seed: number): Dice {
  const generator = mersenne(seed);
  return (sides) => uniformInt(generator, 1, sides);
}
