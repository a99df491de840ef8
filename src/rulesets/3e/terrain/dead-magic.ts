// Where magic fails, so do helms and spells. All are house rules.
import { record } from "../../../engine/context.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { isOut, type ShipInBattle } from "../lookup.ts";
import type { ShipCommandContext, ShipContext } from "../ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { terrainOf } from "./terrain-map.ts";

/** The entry in a ship's `tried` list while its helm is dead. */
const HELM_DEAD = "dead-magic";

export function isHelmDead({ slot }: Ship): boolean {
  return slot?.turn.tried.includes(HELM_DEAD) ?? false;
}

/** At the start of a ship's turn. A creature has no helm to lose. */
export function failHelm(context: ShipCommandContext, ship: ShipInBattle): void {
  if (ship.creature || isOut(ship) || !terrainOf(context.battle).has("dead-magic", ship.position)) return;
  ship.slot.turn.tried.push(HELM_DEAD);
  record(context, "helmFailed", ship, {});
}

export function restoreHelm({ slot }: ShipInBattle): void {
  slot.turn.tried = slot.turn.tried.filter((attempt) => attempt !== HELM_DEAD);
}

export function spellRefusal({ battle }: ShipContext, aboard: Ship): Refusal | null {
  return terrainOf(battle).has("dead-magic", aboard.position)
    ? refusal("noSpells", { ship: aboard.name })
    : null;
}
