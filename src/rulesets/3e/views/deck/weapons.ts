// Stands each weapon on the part of the deck that its arcs give it.
import { groupBy, range, sortBy, sumBy } from "es-toolkit";
import type { Arc, Weapon } from "../../../../engine/state/weapon.ts";
import type { Floor } from "./floor.ts";
import type { Hull } from "./hull.ts";
import { type Box, boxAround, middleOf, type Piece, type Point } from "./pieces.ts";

export type DeckWeapon = Pick<Weapon, "name" | "family" | "arcs" | "tons" | "stowed">;

export interface Mount extends Box {
  id: string;
  piece: Piece;
}

/** Any more are below decks. */
const MOST_MOUNTS = 60;

/** The share of a deck that weapons leave open. Those that find no room are below decks too. */
const SPARE = 0.55;

/** The way that a weapon points: -1, 0 or 1 toward the bow, and the same toward starboard. */
function leaning(arcs: readonly Arc[]): Point {
  const has = (arc: Arc): number => Number(arcs.includes(arc));
  return { x: has("fore") - has("aft"), y: has("starboard") - has("port") };
}

/** Where the weapons that lean one way are best spread out, as the middle of each. */
function spread({ length, beam }: Hull, lean: Point, index: number, count: number): Point {
  const share = (index + 0.5) / count;
  if (lean.y !== 0) {
    const [from, span] = lean.x === 0 ? [0.14, 0.72] : [0.33 + 0.25 * lean.x, 0.34];
    return { x: (from + span * share) * length, y: lean.y > 0 ? beam : 0 };
  }
  if (lean.x === 0) return { x: (0.2 + 0.6 * share) * length, y: beam / 2 };
  // At an end they stand abreast if the beam allows it, and otherwise in a line.
  const abreast = Math.min(count, Math.max(1, Math.floor(beam / 4)));
  const inward = Math.min(3 + beam / 12, length / 6) + 4 * Math.floor(index / abreast);
  return { x: lean.x > 0 ? length - inward : inward, y: (((index % abreast) + 0.5) / abreast) * beam };
}

/** The sizes that a weapon may take, along its barrel and across it, from the best to the least. */
function sizesOf({ family, tons }: DeckWeapon, { beam }: Hull, isCrowded: boolean): [number, number][] {
  const isBig = beam >= 4 && !isCrowded && (tons >= 2 || beam >= 6);
  const across = beam % 2 === 0 ? 2 : 3;
  return [
    ...(family === "great-bombard" && beam >= 3 ? [[3 * across, across] as [number, number]] : []),
    ...(isBig ? [[2, 2] as [number, number]] : []),
    [1, 1],
  ];
}

/** A weapon of one square is drawn a little over its edges, so that it can be told from a barrel. */
const SMALL_SCALE = 1.4;

function mount(floor: Floor, hull: Hull, near: Point, lean: Point, size: [number, number]): Box | undefined {
  const [width, height] = lean.y === 0 ? size : [size[1], size[0]];
  const allows = (box: Box): boolean => {
    const { x, y } = middleOf(box);
    return (x - hull.length / 2) * lean.x >= 0 && (y - hull.beam / 2) * lean.y >= 0;
  };
  return floor.take({ near, width, height, allows }, SPARE);
}

/** Shortens the longest batteries until all of them together are within the limit. */
function trimmed<One>(batteries: One[][]): One[][] {
  const fits = (most: number): boolean =>
    sumBy(batteries, ({ length }) => Math.min(length, most)) <= MOST_MOUNTS;
  const most = range(MOST_MOUNTS, 0, -1).find(fits);
  return batteries.map((battery) => battery.slice(0, most));
}

export function mountWeapons(floor: Floor, hull: Hull, weapons: Record<string, DeckWeapon>): Mount[] {
  const carried = Object.entries(weapons)
    .filter(([, { stowed, family }]) => !stowed && family !== "natural")
    .map(([id, weapon]) => ({ id, weapon, lean: leaning(weapon.arcs) }));
  const heaviestFirst = sortBy(carried, [({ weapon }) => -weapon.tons]);
  const isCrowded = Math.min(carried.length, MOST_MOUNTS) * 4 > floor.squares.length * 0.3;
  const batteries = Object.values(groupBy(heaviestFirst, ({ lean }) => `${lean.x} ${lean.y}`));
  const wishes = trimmed(batteries).flatMap((battery) =>
    battery.map((one, index) => ({ ...one, index, near: spread(hull, one.lean, index, battery.length) })),
  );
  // The batteries take turns, so that on a crowded deck each side gets its share.
  return sortBy(wishes, ["index"]).flatMap(({ id, weapon, lean, near }) => {
    for (const size of sizesOf(weapon, hull, isCrowded)) {
      const box = mount(floor, hull, near, lean, size);
      if (!box) continue;
      const scale = size[0] === 1 ? SMALL_SCALE : 1.1;
      const isLong = size[0] !== size[1];
      const piece: Piece = {
        ...boxAround(middleOf(box), size[0] * scale, size[1] * scale),
        art: `weapon/${weapon.family === "great-bombard" && !isLong ? "bombard" : weapon.family}`,
        layer: "fitting",
        rotation: (Math.atan2(lean.y, isLong && lean.y !== 0 ? 0 : lean.x) * 180) / Math.PI,
      };
      return { ...box, id, piece };
    }
    return [];
  });
}
