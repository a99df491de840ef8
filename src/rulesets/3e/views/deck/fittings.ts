// Puts on a deck all but its weapons: castles, masts, hatches, stores and lanterns.
import { clamp, range } from "es-toolkit";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import type { Material } from "../../state/constants.ts";
import { Floor, type Wish } from "./floor.ts";
import { halfWidthAt, type Hull, waistOf } from "./hull.ts";
import {
  boundsOf,
  type Box,
  boxAround,
  LEEWAY,
  middleOf,
  type Piece,
  type Point,
  type Rail,
} from "./pieces.ts";

/** The share of a deck that fittings leave open, and the larger share that stores do. */
const SPARE = { fittings: 0.5, stores: 0.68 };

const STORES = ["barrels", "crates", "coil", "barrel", "sacks", "crate", "shot", "coil"];
const MOST_STORES = 48;

/** Puts things on a deck, and remembers them. */
export class Furnisher {
  readonly pieces: Piece[] = [];
  readonly boxes: Box[] = [];
  readonly floor: Floor;
  readonly hull: Hull;

  constructor(hull: Hull) {
    this.hull = hull;
    this.floor = new Floor(hull);
  }

  /** The point of the keel line at this share of the way from the stern. */
  along(share: number): Point {
    return { x: share * this.hull.length, y: this.hull.beam / 2 };
  }

  put(art: string, wish: Wish, spare = SPARE.fittings, look: Partial<Piece> = {}): Box | undefined {
    const box = this.floor.take(wish, spare);
    if (!box) return undefined;
    this.boxes.push(box);
    this.pieces.push({ ...box, art: `fitting/${art}`, layer: "fitting", ...look });
    return box;
  }

  /** Something round, on the keel line. On an even beam that line is between two squares, and it takes both. */
  putOnKeel(
    art: string,
    near: Point,
    size: number,
    avoids: (column: number) => boolean = () => false,
  ): Point | undefined {
    const height = this.hull.beam % 2 === 0 && this.hull.beam > 2 ? 2 : 1;
    const allows = (box: Box): boolean =>
      !avoids(box.x) && Math.abs(middleOf(box).y - near.y) <= (height === 2 ? 0.25 : 0.5);
    const box = this.floor.take({ near, height, allows }, SPARE.fittings);
    if (!box) return undefined;
    this.boxes.push(box);
    this.pieces.push({ ...boxAround(middleOf(box), size), art: `fitting/${art}`, layer: "fitting" });
    return middleOf(box);
  }
}

/** Raises the stern of a ship that is big enough, and then its bow. Each has a rail with a stair at either side. */
export function raiseCastles({ hull, floor, pieces }: Furnisher, material: Material): Rail[] {
  const { from, to } = waistOf(hull);
  if (hull.beam < 4 || to - from < 8) return [];
  const extra = Math.floor((to - from) / 10);
  const [aft, fore] = [Math.max(3, from + extra), Math.min(hull.length - 3, to - extra)];
  const edges = [{ x: aft, way: 1 }, ...(to - from >= 12 ? [{ x: fore, way: -1 }] : [])];
  return edges.map(({ x, way }): Rail => {
    const flipX = way < 0;
    const below = flipX ? x - 1 : x;
    pieces.push({
      x: flipX ? x - 3 : x,
      y: 0,
      width: 3,
      height: hull.beam,
      art: "shade",
      layer: "shade",
      flipX,
    });
    const count = Math.ceil((hull.beam - 2) / 4);
    const height = (hull.beam - 2) / count;
    for (const index of range(count))
      pieces.push({
        x: x - 0.5,
        y: 1 + index * height,
        width: 1,
        height,
        art: `${material}/rail`,
        layer: "shade",
        flipX,
      });
    for (const y of [0, hull.beam - 1]) {
      pieces.push({ x: below, y, width: 1, height: 1, art: `${material}/stair`, layer: "shade", flipX });
      floor.keepClear({ x: x - 1, y, width: 2, height: 1 });
    }
    // Nothing is put across the rail.
    floor.keepClear({ x: below, y: 0, width: 1, height: hull.beam });
    return [
      { x, y: 1 + LEEWAY },
      { x, y: hull.beam - 1 - LEEWAY },
    ];
  });
}

/** Nothing is put under a yard, where it would be hidden, and no yard hangs over a plank. */
export function stepMasts(deck: Furnisher, most: number, landings: number[]): Point[] {
  const { length, beam } = deck.hull;
  const count = beam < 2 ? 0 : Math.min(most, Math.floor(length / 7));
  return range(count).flatMap((index) => {
    const foot = deck.putOnKeel("mast", deck.along(0.22 + (0.56 * (index + 0.5)) / count), 1.3, (column) =>
      landings.includes(column),
    );
    if (!foot) return [];
    const span = Math.min(beam + 1.6, 11);
    deck.floor.keepClear({ x: Math.floor(foot.x), y: 0, width: 1, height: beam });
    deck.pieces.push({ ...boxAround(foot, span / 4, span), art: "fitting/yard", layer: "aloft" });
    return foot;
  });
}

/** Hatches lie along the keel, and in more rows on a broad deck. */
export function cutHatches(deck: Furnisher): Box[] {
  const { length, beam } = deck.hull;
  const size = beam < 4 ? 1 : 2 + (beam >= 7 ? beam % 2 : 0);
  const height = beam === 5 ? 1 : size;
  const [count, rows] = [clamp(Math.round(length / 12), 1, 6), clamp(Math.floor(beam / 9), 1, 3)];
  return range(count * rows).flatMap((index) => {
    const near = {
      x: (0.2 + (0.56 * ((index % count) + 0.5)) / count) * length,
      y: ((Math.floor(index / count) + 0.5) / rows) * beam,
    };
    const art = height < size ? "hatch-long" : index % 3 === 1 ? "doors" : "hatch";
    const allows = (box: Box): boolean => Math.abs(middleOf(box).y - near.y) <= 0.5;
    return deck.put(art, { near, width: size, height, allows }, SPARE.stores) ?? [];
  });
}

/** A broad deck with no mast has a compass rose in its middle. */
export function inlayRose(deck: Furnisher): void {
  const { length, beam } = deck.hull;
  if (beam < 10 || length < 14) return;
  const rose = boxAround(deck.along(0.5), Math.min(beam * 0.45, length * 0.3, 11));
  deck.pieces.push({ ...rose, art: "fitting/rose", layer: "shade" });
  deck.floor.keepClear(boundsOf([rose]));
}

/** On a broad deck, each weapon stands on a round tower. */
export function buildBastions({ hull, pieces }: Furnisher, mounts: readonly Box[]): void {
  if (Math.min(hull.beam, hull.length) < 16) return;
  for (const mount of mounts)
    pieces.push({ ...boxAround(middleOf(mount), 3.4), art: "fitting/bastion", layer: "shade" });
}

/** What only a bigger ship has: a capstan, a boat, and on a very broad deck the domes that light its halls. */
export function stowGear(deck: Furnisher): void {
  const { length, beam } = deck.hull;
  if (length >= 18 && beam >= 4) deck.putOnKeel("capstan", deck.along(0.82), 1.6);
  if (length >= 24 && beam >= 6)
    deck.put("boat", { near: { x: 0.42 * length, y: 1.5 }, width: 3 }, SPARE.stores);
  if (length < 20 || beam < 20) return;
  const size = beam >= 30 ? 5 : 3;
  for (const [along, across] of [
    [0.22, 0.32],
    [0.22, 0.68],
    [0.78, 0.32],
    [0.78, 0.68],
  ] as const)
    deck.put("dome", { near: { x: along * length, y: across * beam }, width: size, height: size });
}

/** Stores stand in twos and threes against the rail, and on a broad deck in stacks that give cover. */
export function stowStores(deck: Furnisher, seed: number): void {
  const { hull, floor } = deck;
  const random = mersenne(seed);
  const roll = (sides: number): number => uniformInt(random, 1, sides);
  const count = Math.min(MOST_STORES, Math.floor(floor.squares.length / 10));
  const start = roll(100) / 100;
  let near = deck.along(0.5);
  for (const index of range(count)) {
    const isInboard = hull.beam >= 12 && Math.floor(index / 3) % 2 === 1;
    const side = (roll(2) - 1) * hull.beam;
    if (index % 3 === 0)
      // Steps of the golden ratio spread the heaps along the keel.
      near = {
        x: (0.1 + 0.8 * ((index * 0.206 + start) % 1)) * hull.length,
        y: isInboard ? 2 + roll(hull.beam - 4) : side,
      };
    const size = isInboard && index % 3 === 0 ? 2 : 1;
    const art = size === 2 ? "cargo" : (STORES[roll(STORES.length) - 1] ?? "crate");
    deck.put(art, { near, width: size, height: size }, SPARE.stores, { rotation: roll(25) - 13 });
  }
}

/** Lanterns hang on the rail, and take no square. */
export function hangLanterns({ hull, pieces }: Furnisher): void {
  const count = clamp(Math.round(hull.length / 11), 1, 8);
  for (const index of range(hull.beam > 1 ? count : 0)) {
    const x = (0.04 + (0.86 * (index + 0.3)) / count) * hull.length;
    for (const side of [-1, 1]) {
      const y = hull.beam / 2 + side * halfWidthAt(hull, x);
      pieces.push({ ...boxAround({ x, y }, 3), art: "fitting/lantern", layer: "aloft" });
    }
  }
}
