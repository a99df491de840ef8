import { hasSeen } from "../../battle/authority.ts";
import { bearingBetween, bearingRefusal } from "../../battle/gunnery/bearing.ts";
import { gunsOf } from "../../battle/gunnery/guns.ts";
import { areEnemies, hasLeft, isWrecked } from "../../battle/state/battle.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { sees } from "../../battle/viewer.ts";
import { hullState } from "../../rules/ships.ts";
import { counted, joined, type Look } from "../words.ts";

/** A fleet action has more ships than a sheet has room for; the rest are targeted on the map. */
const MOST_OFFERED = 12;

export interface TargetView {
  id: string;
  name: string;
  img: string;
  /** Its range and bearing. */
  detail: string;
  state: string;
  chosen: boolean;
  inArc: boolean;
}

/** The ships worth offering: enemies, friends and then wrecks, each nearest first. */
export function otherShips({ battle, viewer }: Look, ship: Ship): Ship[] {
  const hexesTo = (other: Ship): number => bearingBetween(ship, other)?.hexes ?? Number.MAX_SAFE_INTEGER;
  const rank = (other: Ship): number => (isWrecked(other) ? 2 : Number(!areEnemies(ship, other)));
  const others = Object.values(battle.ships)
    .filter((other) => other.id !== ship.id && sees(viewer, other) && !hasLeft(other))
    .sort((a, b) => rank(a) - rank(b) || hexesTo(a) - hexesTo(b));
  return ship.position ? others.slice(0, MOST_OFFERED) : others;
}

export function chosenTarget({ battle, viewer }: Look, ship: Ship, id: string | null): Ship | null {
  const target = battle.ships[id ?? ""];
  return target && target.id !== ship.id && sees(viewer, target) ? target : null;
}

export function targetView(look: Look, ship: Ship, other: Ship, chosen: boolean): TargetView {
  const { say, rules } = look;
  const bearing = bearingBetween(ship, other);
  const where = bearing?.hexes
    ? [counted(say, "Count.hexes", bearing.hexes), bearing.arcs.map((arc) => say(`Arc.${arc}`)).join("/")]
    : [bearing && say("Panel.sameHex")];
  return {
    id: other.id,
    name: other.name,
    img: other.img,
    detail: joined([...where, !hasSeen(ship, other) && say("Encounter.unnoticed")]),
    state: say(`Hull.${hullState(other.hull)}`),
    chosen,
    inArc: bearing !== null && gunsOf(look, ship).some((gun) => !bearingRefusal(rules, gun, bearing)),
  };
}
