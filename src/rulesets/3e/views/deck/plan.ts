// One ship's deck, in 5-foot squares. It depends only on the ship's figures, so every seat draws the same one.
import { clamp, sum } from "es-toolkit";
import type { Ship } from "../../state/ship.ts";
import {
  buildBastions,
  cutHatches,
  Furnisher,
  hangLanterns,
  inlayRose,
  raiseCastles,
  stepMasts,
  stowGear,
  stowStores,
} from "./fittings.ts";
import { DECK_LIMITS, FEET_PER_SQUARE, type Hull, hullPieces, shapeHull, waistOf } from "./hull.ts";
import { lookOf, outboardPieces } from "./looks.ts";
import { type Box, channelsOf, middleOf, type Piece, type Point, type Rail, squareAt } from "./pieces.ts";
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
  /** The middle column of the waist. It is kept clear at both sides, for a plank. */
  gangway: number;
  /** The columns that a stair or a yard is in the way of. */
  cluttered: number[];
  /** The point that the crew of each post gather around. */
  posts: Record<string, Point> & { deck: Point };
}

/** The fewest columns from one plank to the next. */
export const PLANKS_APART = 3;

/** A ton is 100 cubic yards. A hull with no keel or beam given is five times as long as it is wide and deep. */
function feetOf({ keel, beam, tons }: DeckShip): [keel: number, beam: number] {
  const width = beam || (keel ? keel / 5 : Math.cbrt((tons * 2700) / 5));
  return [keel || 5 * width, width];
}

export function deckPlan(ship: DeckShip): DeckPlan {
  const [keel = 0, width = 0] = feetOf(ship).map((feet) => Math.ceil(feet / FEET_PER_SQUARE));
  const look = lookOf(ship.img, ship.material);
  const length = clamp(keel, DECK_LIMITS.shortest, DECK_LIMITS.length);
  const hull = shapeHull(length, Math.min(width, DECK_LIMITS.beam), look.bow, look.stern);
  const deck = new Furnisher(hull);
  const { from, to } = waistOf(hull);
  const gangway = Math.floor((from + to) / 2);
  const landings = [-1, 0, 1].map((step) => gangway + step * PLANKS_APART).filter((x) => x >= from && x < to);
  for (const x of landings) for (const y of [0, hull.beam - 1]) deck.floor.keepClear(squareAt({ x, y }));

  const rails = raiseCastles(deck, ship.material);
  const aft = Math.max(1, (rails[0]?.[0].x ?? 0.25 * length + 1.5) - 1.5);
  const helm = deck.putOnKeel("helm", deck.along(aft / length), 1.5) ?? deck.along(0.2);
  // The helmsman needs the square before the chair.
  if (length >= 10)
    deck.floor.keepClear({
      x: Math.ceil(helm.x),
      y: Math.floor(helm.y - 0.5),
      width: 1,
      height: 2 - (hull.beam % 2),
    });
  const masts = stepMasts(deck, look.masts, landings);
  if (masts.length === 0) inlayRose(deck);
  const mounts = mountWeapons(deck.floor, hull, ship.weapons);
  if (ship.material === "stone") buildBastions(deck, mounts);
  const hatches = cutHatches(deck);
  stowGear(deck);
  stowStores(deck, sum(channelsOf(look.paint)) + length * hull.beam);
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
    cluttered: [...rails.flatMap(([{ x }]) => [x - 1, x]), ...masts.map(({ x }) => Math.floor(x))],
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
