// One ship's deck, in 5-foot squares. It depends only on the ship's figures, so every seat draws the same one.
import { clamp, range } from "es-toolkit";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import type { Ship } from "../../state/ship.ts";
import { Floor, type Wish } from "./floor.ts";
import {
  DECK_LIMITS,
  FEET_PER_SQUARE,
  halfWidthAt,
  type Hull,
  hullPieces,
  shapeHull,
  waistOf,
} from "./hull.ts";
import { lookOf, outboardPieces } from "./looks.ts";
import { type Box, boxAround, middleOf, type Piece, type Point, type Rail } from "./pieces.ts";
import { type DeckWeapon, type Mount, mountWeapons } from "./weapons.ts";

/** As much of a ship as its deck depends on. */
export interface DeckShip extends Pick<
  Ship,
  "id" | "name" | "img" | "keel" | "beam" | "tons" | "material" | "ram"
> {
  weapons: Record<string, DeckWeapon>;
}

export interface DeckPlan {
  hull: Hull;
  /** Whether the ship is bigger than `DECK_LIMITS`, and was cut down to them. */
  isCropped: boolean;
  pieces: Piece[];
  /** The weapons that are on deck. Any other is below, and its crew stand by the main hatch. */
  mounts: Mount[];
  /** The boxes that masts, hatches and stores take up. */
  fittings: Box[];
  /** The rails along the edges of the raised decks. */
  rails: Rail[];
  /** The squares on which someone can stand. */
  open: Point[];
  /** The column of the waist that is kept clear at both sides, for a plank. */
  gangway: number;
  /** The point that the crew of each post gather around. */
  posts: Record<string, Point> & { deck: Point };
}

/** A ton is 100 cubic yards. A hull with no keel or beam given is five times as long as it is wide and deep. */
function feetOf({ keel, beam, tons }: DeckShip): [keel: number, beam: number] {
  const width = beam || (keel ? keel / 5 : Math.cbrt((tons * 2700) / 5));
  return [keel || 5 * width, width];
}

/** The share of a deck that fittings leave open, and the larger share that stores do. */
const SPARE = { fittings: 0.5, stores: 0.68 };

const STORES = ["barrels", "crates", "coil", "barrel", "sacks", "crate", "shot", "coil"];
const MOST_STORES = 36;

/** Puts things on a deck, and remembers them. */
class Furnisher {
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
  putOnKeel(art: string, near: Point, size: number): Point | undefined {
    const height = this.hull.beam % 2 === 0 && this.hull.beam > 2 ? 2 : 1;
    const allows = (box: Box): boolean => Math.abs(middleOf(box).y - near.y) <= (height === 2 ? 0.25 : 0.5);
    const box = this.floor.take({ near, height, allows }, SPARE.fittings);
    if (!box) return undefined;
    this.boxes.push(box);
    this.pieces.push({ ...boxAround(middleOf(box), size), art: `fitting/${art}`, layer: "fitting" });
    return middleOf(box);
  }
}

/** Raises the stern of a ship that is big enough, and then its bow. Each has a rail with a stair at either side. */
function raiseCastles({ hull, floor, pieces }: Furnisher, { material }: DeckShip): Rail[] {
  const { from, to } = waistOf(hull);
  if (hull.beam < 4 || to - from < 8) return [];
  const extra = Math.floor((to - from) / 10);
  const edges = [{ x: from + extra, way: 1 }, ...(to - from >= 12 ? [{ x: to - extra, way: -1 }] : [])];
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
      { x, y: 1 },
      { x, y: hull.beam - 1 },
    ];
  });
}

function stepMasts(deck: Furnisher, most: number): Point[] {
  const { length, beam } = deck.hull;
  const count = beam < 2 ? 0 : Math.min(most, Math.floor(length / 7));
  return range(count).flatMap((index) => {
    const foot = deck.putOnKeel("mast", deck.along(0.24 + (0.58 * (index + 0.5)) / count), 1.3);
    if (!foot) return [];
    const span = Math.min(beam + 1.6, 11);
    deck.pieces.push({ ...boxAround(foot, span / 4, span), art: "fitting/yard", layer: "aloft" });
    return foot;
  });
}

/** Hatches lie along the keel, and in more rows on a broad deck. */
function cutHatches(deck: Furnisher): Box[] {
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

/** Stores stand in twos and threes against the rail, and on a broad deck in stacks that give cover. */
function stowStores(deck: Furnisher): void {
  const { hull, floor } = deck;
  const random = mersenne(hull.length * 100 + hull.beam);
  const roll = (sides: number): number => uniformInt(random, 1, sides);
  const count = Math.min(MOST_STORES, Math.floor(floor.squares.length / 13));
  let near = deck.along(0.5);
  for (const index of range(count)) {
    const isInboard = hull.beam >= 12 && Math.floor(index / 3) % 2 === 1;
    const side = Math.floor(index / 3) % 4 < 2 === roll(4) > 1 ? 0 : hull.beam;
    if (index % 3 === 0)
      near = {
        x: (0.1 + 0.8 * ((index * 0.206 + 0.2) % 1)) * hull.length,
        y: isInboard ? 2 + roll(hull.beam - 4) : side,
      };
    const size = isInboard && index % 3 === 0 ? 2 : 1;
    const art = size === 2 ? "cargo" : (STORES[roll(STORES.length) - 1] ?? "crate");
    deck.put(art, { near, width: size, height: size }, SPARE.stores, { rotation: roll(25) - 13 });
  }
}

/** Lanterns hang on the rail, and take no square. */
function hangLanterns({ hull, pieces }: Furnisher): void {
  const count = clamp(Math.round(hull.length / 11), 1, 8);
  for (const index of range(hull.beam > 1 ? count : 0)) {
    const x = (0.04 + (0.86 * (index + 0.3)) / count) * hull.length;
    for (const side of [-1, 1]) {
      const y = hull.beam / 2 + side * halfWidthAt(hull, x);
      pieces.push({ ...boxAround({ x, y }, 3), art: "fitting/lantern", layer: "aloft" });
    }
  }
}

export function deckPlan(ship: DeckShip): DeckPlan {
  const [keel = 0, width = 0] = feetOf(ship).map((feet) => Math.ceil(feet / FEET_PER_SQUARE));
  const look = lookOf(ship.img, ship.material);
  const length = clamp(keel, DECK_LIMITS.shortest, DECK_LIMITS.length);
  const hull = shapeHull(length, Math.min(width, DECK_LIMITS.beam), look.bow, look.stern);
  const deck = new Furnisher(hull);
  const { from, to } = waistOf(hull);
  const gangway = Math.floor((from + to) / 2);
  for (const y of [0, hull.beam - 1]) deck.floor.keepClear({ x: gangway, y, width: 1, height: 1 });

  const rails = raiseCastles(deck, ship);
  const mounts = mountWeapons(deck.floor, hull, ship.weapons);
  const aft = Math.max(1, (rails[0]?.[0].x ?? 0.25 * length + 2) - 2.5);
  const helm = deck.putOnKeel("helm", deck.along(aft / length), 1.5) ?? deck.along(0.2);
  const masts = stepMasts(deck, look.masts);
  const hatches = cutHatches(deck);
  if (length >= 18 && hull.beam >= 4) deck.putOnKeel("capstan", deck.along(0.76), 1.6);
  if (length >= 24 && hull.beam >= 6)
    deck.put("boat", { near: { x: 0.42 * length, y: 1.5 }, width: 3 }, SPARE.stores);
  if (hull.beam >= 10 && length >= 14)
    deck.pieces.push({
      ...boxAround(deck.along(0.5), Math.min(hull.beam * 0.6, length * 0.4, 12)),
      art: "fitting/rose",
      layer: "shade",
    });
  stowStores(deck);
  hangLanterns(deck);

  const main = hatches[Math.floor(hatches.length / 2)];
  return {
    hull,
    isCropped: keel > hull.length || width > hull.beam,
    pieces: [
      ...outboardPieces(hull, look, ship.ram),
      ...hullPieces(hull, ship.material, look.paint),
      ...deck.pieces,
      ...mounts.map(({ piece }) => piece),
    ],
    mounts,
    fittings: deck.boxes,
    rails,
    open: deck.floor.open,
    gangway,
    posts: {
      ...Object.fromEntries(mounts.map((mount) => [mount.id, middleOf(mount)])),
      helm: { x: helm.x + 0.2, y: helm.y },
      relief: { x: helm.x - 1, y: helm.y },
      captain: { x: helm.x + 1.5, y: helm.y + 0.1 },
      lookout: masts.at(-1) ?? deck.along(0.92),
      deck: main ? middleOf(main) : deck.along(0.5),
    },
  };
}
