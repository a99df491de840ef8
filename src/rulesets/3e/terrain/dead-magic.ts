// Where magic fails, so do helms and spells. All are house rules.
import { record } from "../../../engine/context.ts";
import { type Hex, neighbour } from "../../../engine/hex.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { can, isOut, type ShipInBattle } from "../state/lookup.ts";
import type { ShipCommandContext, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { terrainOf } from "./terrain-map.ts";

/** The entry in a ship's `tried` list while its helm is dead. */
const HELM_DEAD = "dead-magic";

export function isHelmDead({ slot }: Ship): boolean {
  return slot?.turn.tried.includes(HELM_DEAD) ?? false;
}

/** A creature has no helm to lose. */
export function losesHelmAt(battle: Battle, ship: Ship, hex: Hex | null): boolean {
  return can(ship, "useHelm") && terrainOf(battle).has("dead-magic", hex);
}

/**
 * The way that a ship with a dead helm drifts: 1 ahead, or -1 astern. It is the way that it was going.
 * One that lies still goes ahead, or backs off an asteroid, so that it is not held there for ever.
 */
export function driftWay(battle: Battle, { speed, position }: Ship): 1 | -1 {
  if (speed !== 0) return (speed ?? 1) < 0 ? -1 : 1;
  return terrainOf(battle).has("asteroid", position && neighbour(position, position.heading)) ? -1 : 1;
}

/** At the start of a ship's turn. */
export function failHelm(context: ShipCommandContext, ship: ShipInBattle): void {
  if (isOut(ship) || !losesHelmAt(context.battle, ship, ship.position)) return;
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
