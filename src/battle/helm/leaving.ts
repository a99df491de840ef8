import { distance } from "../../rules/hex.ts";
import { gmRefusal, postRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { gunsOf } from "../gunnery/guns.ts";
import { byTheRules, type Play, record, shipNamed, type Situation } from "../play.ts";
import { insist, type Refusal, refusal } from "../refusal.ts";
import { areEnemies, isOut, isUnderWay } from "../state/battle.ts";
import type { Ship } from "../state/ship.ts";
import { type Combatant, combatants } from "../turns/order.ts";
import { underPowerRefusal } from "./steering.ts";

const TURNS_TO_SLIP_AWAY = 3;

/** A hidden enemy holds nobody back, since the refusal would give it away. */
function holdsBack(ship: Ship, other: Ship): boolean {
  return areEnemies(ship, other) && !isOut(other) && !other.hidden;
}

function hexesTo({ position }: Ship, other: Ship): number {
  return position && other.position ? distance(position, other.position) : Infinity;
}

function nearestEnemy({ battle }: Situation, ship: Ship): number {
  let nearest = Infinity;
  for (const other of combatants(battle)) {
    const hexes = hexesTo(ship, other);
    if (hexes < nearest && holdsBack(ship, other)) nearest = hexes;
  }
  return nearest;
}

export function noteGap(situation: Situation, ship: Combatant): void {
  const gap = nearestEnemy(situation, ship);
  const { slot } = ship;
  slot.turnsClear = slot.gap !== null && gap >= slot.gap ? slot.turnsClear + 1 : 0;
  slot.gap = Number.isFinite(gap) ? gap : null;
}

function hasSlippedAway(situation: Situation, ship: Ship): boolean {
  const { battle, rules } = situation;
  const { gap = null, turnsClear = 0 } = ship.slot ?? {};
  if (turnsClear < TURNS_TO_SLIP_AWAY || nearestEnemy(situation, ship) < (gap ?? 0)) return false;
  const reaches = (enemy: Ship): boolean =>
    gunsOf(situation, enemy).some(({ profile }) => hexesTo(ship, enemy) <= rules.maximumRange(profile));
  return !combatants(battle).some((other) => holdsBack(ship, other) && reaches(other));
}

/** Off the map there is no gap to measure, so the GM decides. */
export function leavingRefusal(situation: Situation, ship: Ship): Refusal | null {
  if (!isUnderWay(situation.battle) || !ship.slot) return refusal("notInBattle", { ship: ship.name });
  const refused = postRefusal(situation, ship, "helm") ?? underPowerRefusal(situation, ship);
  if (refused || !ship.position) return refused ?? gmRefusal(situation);
  const hexes = situation.rules.leavingHexes;
  if (nearestEnemy(situation, ship) >= hexes || hasSlippedAway(situation, ship)) return null;
  return refusal("tooNearToLeave", { ship: ship.name, hexes, turns: TURNS_TO_SLIP_AWAY });
}

export function leave(play: Play, command: CommandOf<"leave">): void {
  const ship = shipNamed(play, command.ship);
  insist(byTheRules(play, leavingRefusal(play, ship)));
  if (ship.slot) ship.slot.defeated = true;
  record(play, "left", ship, {});
}
