// Keeps track of which squares of a deck are still free while it is furnished.
import { minBy } from "es-toolkit";
import { halfWidthAt, type Hull } from "./hull.ts";
import { type Box, distance, keyOf, middleOf, type Point, squaresOf } from "./pieces.ts";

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

export class Floor {
  /** Every square inside the rail. */
  readonly squares: Point[];
  /** The squares that nothing stands on. */
  readonly #open: Set<string>;
  /** Open squares on which nothing may be put, such as the head of a stair. */
  readonly #keptClear = new Set<string>();

  constructor(hull: Hull) {
    const all = squaresOf({ x: 0, y: 0, width: hull.length, height: hull.beam });
    this.squares = all.filter((square) => isOnDeck(hull, square));
    this.#open = new Set(this.squares.map(keyOf));
  }

  get open(): Point[] {
    return this.squares.filter((square) => this.#open.has(keyOf(square)));
  }

  keepClear(box: Box): void {
    for (const square of squaresOf(box)) this.#keptClear.add(keyOf(square));
  }

  /** Takes the free box that is nearest to the wish, unless that would leave less than `spare` of the deck open. */
  take({ near, width = 1, height = 1, allows }: Wish, spare: number): Box | undefined {
    if (this.#open.size - width * height < spare * this.squares.length) return undefined;
    const isFree = (key: string): boolean => this.#open.has(key) && !this.#keptClear.has(key);
    let nearest = Infinity;
    const fitting = this.squares.flatMap((corner) => {
      const box = { ...corner, width, height };
      // Only a box that beats the best so far is checked square by square, which keeps a huge deck quick.
      const away = distance(middleOf(box), near);
      if (away >= nearest || allows?.(box) === false || !squaresOf(box).map(keyOf).every(isFree)) return [];
      nearest = away;
      return { box, away };
    });
    const box = minBy(fitting, ({ away }) => away)?.box;
    for (const square of box ? squaresOf(box) : []) this.#open.delete(keyOf(square));
    return box;
  }
}
