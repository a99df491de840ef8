// Keeps track of which squares of a deck are still free while it is furnished.
import { minBy } from "es-toolkit";
import { halfWidthAt, type Hull } from "./hull.ts";
import { type Box, boxAround, distance, type Point, squaresOf } from "./pieces.ts";

/** How far inside the rail the middle of a square must be, for someone to stand there. */
const CLEARANCE = 0.3;

function isOnDeck(hull: Hull, { x, y }: Point): boolean {
  const out = Math.abs(y + 0.5 - hull.beam / 2) + CLEARANCE;
  return [0.5 - CLEARANCE, 0.5 + CLEARANCE].every((along) => out <= halfWidthAt(hull, x + along));
}

export interface Wish {
  /** Where its middle would best be. */
  near: Point;
  width?: number;
  height?: number;
  allows?: (box: Box) => boolean;
}

/** A square that is kept clear can be stood on, but nothing may be put there. */
type Use = "free" | "keptClear" | "taken";

export class Floor {
  /** Every square inside the rail. */
  readonly squares: Point[];
  /** By column, and then by row. */
  readonly #uses: Use[][];
  #taken = 0;

  constructor(hull: Hull) {
    const all = squaresOf({ x: 0, y: 0, width: hull.length, height: hull.beam });
    this.squares = all.filter((square) => isOnDeck(hull, square));
    this.#uses = Array.from({ length: hull.length }, () => []);
    for (const square of this.squares) this.#mark(square, "free");
  }

  #useOf({ x, y }: Point): Use | undefined {
    return this.#uses[x]?.[y];
  }

  #mark({ x, y }: Point, use: Use): void {
    const column = this.#uses[x];
    if (column) column[y] = use;
  }

  /** The squares that nothing stands on. */
  get open(): Point[] {
    return this.squares.filter((square) => this.#useOf(square) !== "taken");
  }

  keepClear(box: Box): void {
    for (const square of squaresOf(box)) if (this.#useOf(square) === "free") this.#mark(square, "keptClear");
  }

  /** Takes the free box that is nearest to the wish, unless that would leave less than `spare` of the deck open. */
  take({ near, width = 1, height = 1, allows }: Wish, spare: number): Box | undefined {
    if (this.#taken + width * height > (1 - spare) * this.squares.length) return undefined;
    const isFree = (square: Point): boolean => this.#useOf(square) === "free";
    const ideal = boxAround(near, width, height);
    // The search widens from the wish, so that a huge deck is not gone over whole for each barrel.
    for (const reach of [3, 12, Infinity]) {
      const fitting = this.squares
        .filter(({ x, y }) => (x - ideal.x) ** 2 + (y - ideal.y) ** 2 <= reach ** 2)
        .map(({ x, y }) => ({ x, y, width, height }))
        .filter((box) => isFree(box) && allows?.(box) !== false && squaresOf(box).every(isFree));
      const box = minBy(fitting, (one) => distance(one, ideal));
      if (!box) continue;
      for (const square of squaresOf(box)) this.#mark(square, "taken");
      this.#taken += width * height;
      return box;
    }
    return undefined;
  }
}
