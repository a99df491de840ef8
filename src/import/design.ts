import * as v from "valibot";
import { BOUNDS } from "../engine/state/bounds.ts";
import type { Weapon } from "../engine/state/weapon.ts";
import { manPost } from "../rulesets/3e/crew/seating.ts";
import type { Ship } from "../rulesets/3e/state/ship.ts";
import { SHIP } from "../rulesets/3e/vessel.ts";
import { RULESETS } from "../rulesets/index.ts";

const ShipSchema = RULESETS.vesselSchema(SHIP);

type Build =
  | "name"
  | "tons"
  | "armourRating"
  | "material"
  | "maneuverClass"
  | "keel"
  | "beam"
  | "ram"
  | "helm";

/** A ship as a book or a stat block gives it. */
export interface Design extends Pick<Ship, Build | "nonCombatant" | "price" | "airCapacity"> {
  /** The tons of hold that are left with its weapons aboard. Null for half its tonnage. */
  cargo: number | null;
  crew: { min: number; max: number; aboard: number };
}

/** Builds a ship that is ready to fight: whole, loaded, and with nameless hands at its posts. */
export function buildShip(
  id: string,
  { crew, cargo, ...design }: Design,
  weapons: Record<string, Weapon>,
): Ship {
  const ship = v.parse(ShipSchema, {
    ...design,
    id,
    hold: Math.min(
      BOUNDS.hold.max,
      Object.values(weapons).reduce((room, { tons }) => room + tons, cargo ?? Math.floor(design.tons / 2)),
    ),
    hull: { value: design.tons, max: design.tons },
    crew: { min: crew.min, max: crew.max },
    posts: { helm: {}, relief: {}, lookout: {}, deck: { hands: crew.aboard } },
    weapons,
  });
  for (const post of ["helm", ...Object.keys(weapons), "lookout"])
    manPost(ship, post, RULESETS.playedWith(SHIP));
  return ship;
}
