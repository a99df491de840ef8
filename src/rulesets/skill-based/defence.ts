import { itemise, type Modifier } from "../../engine/dice/d20.ts";
import { type Battle, isUnderWay } from "../../engine/state/battle.ts";
import { maneuverClassOf, speedOf } from "../3e/helm/handling.ts";
import { FACING_BONUS, sizeOf } from "../3e/sighting/tables.ts";
import type { Assault, ShipCommandContext } from "../3e/state/ship-rules.ts";
import type { Ship } from "../3e/state/ship.ts";
import { AC_PER_SPEED, armourBonus, OUTFLANKING_ATTACKERS, sizeModifier } from "./tables.ts";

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

export function noteAttackers({ battle, events }: ShipCommandContext): void {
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
