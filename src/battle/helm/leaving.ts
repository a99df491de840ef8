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
function pursuers({ battle }: Situation, ship: Ship): { enemy: Ship; hexes: number }[] {
  const { position } = ship;
  return combatants(battle)
    .filter((enemy) => areEnemies(ship, enemy) && !isOut(enemy) && !enemy.hidden)
    .flatMap((enemy) =>
      position && enemy.position ? { enemy, hexes: distance(position, enemy.position) } : [],
    );
}

function nearestEnemy(situation: Situation, ship: Ship): number {
  return Math.min(...pursuers(situation, ship).map(({ hexes }) => hexes));
}

export function noteGap(situation: Situation, ship: Combatant): void {
  const gap = nearestEnemy(situation, ship);
  const { slot } = ship;
  slot.turnsClear = slot.gap !== null && gap >= slot.gap ? slot.turnsClear + 1 : 0;
  slot.gap = Number.isFinite(gap) ? gap : null;
}

function hasSlippedAway(situation: Situation, ship: Ship): boolean {
  const { rules } = situation;
  const outOfRange = pursuers(situation, ship).every(({ enemy, hexes }) =>
    gunsOf(situation, enemy).every(({ profile }) => hexes > rules.maximumRange(profile)),
  );
  const { gap = null, turnsClear = 0 } = ship.slot ?? {};
  return outOfRange && turnsClear >= TURNS_TO_SLIP_AWAY && nearestEnemy(situation, ship) >= (gap ?? 0);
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
