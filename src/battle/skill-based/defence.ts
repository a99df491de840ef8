import { itemise, type Modifier } from "../../rules/d20.ts";
import {
  AC_PER_SPEED,
  armourBonus,
  FACING_BONUS,
  OUTFLANKING_ATTACKERS,
  shipSize,
  sizeModifier,
} from "../../rules/skill-based/ships.ts";
import { maneuverClassOf, speedOf } from "../helm/handling.ts";
import type { Play } from "../play.ts";
import type { Assault } from "../ruleset.ts";
import { type Battle, isUnderWay } from "../state/battle.ts";
import type { Ship } from "../state/ship.ts";

export function sizeOf({ size, keel, beam }: Ship): number {
  return size ?? shipSize(keel, beam);
}

function isMoreAgile(battle: Battle, attacker: Ship, ship: Ship): boolean {
  return maneuverClassOf(battle, attacker) < maneuverClassOf(battle, ship);
}

function isOutflanked(battle: Battle, ship: Ship, attacker: Ship): boolean {
  const earlier = ship.slot?.attackers ?? [];
  const many = new Set([...earlier, attacker.id]).size >= OUTFLANKING_ATTACKERS;
  return many && earlier[0] !== attacker.id && isMoreAgile(battle, attacker, ship);
}

export function defence(battle: Battle, ship: Ship, assault?: Assault): Modifier[] {
  const typed = ship.baseArmourClass;
  const facing = assault ? FACING_BONUS[assault.facing] : 0;
  return itemise(
    typed === null
      ? { label: "armour", value: armourBonus(ship.armourRating) }
      : { label: "baseArmourClass", value: typed },
    { label: "size", value: typed === null ? sizeModifier(sizeOf(ship)) : 0 },
    { label: "speed", value: AC_PER_SPEED * Math.abs(speedOf(battle, ship)) },
    { label: "facing", value: facing },
    { label: "outflanked", value: assault && isOutflanked(battle, ship, assault.ship) ? -facing : 0 },
  );
}

export function noteAttackers({ battle, events }: Play): void {
  if (!isUnderWay(battle)) return;
  let atHull = !events.some(({ type }) => type === "strike");
  for (const event of events) {
    if (event.type === "shot") atHull = event.marks.length === 0;
    if (event.type !== "attack" || !atHull) continue;
    const [attacker, ship] = [battle.ships[event.ship.id], battle.ships[event.target.id]];
    if (
      attacker &&
      ship?.slot &&
      isMoreAgile(battle, attacker, ship) &&
      !ship.slot.attackers.includes(attacker.id)
    ) {
      ship.slot.attackers.push(attacker.id);
    }
  }
}
