// Beginning, running and breaking off a pursuit.
import { gmRefusal, outRefusal, postRefusal, targetRefusal, turnRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { shipRef } from "../events.ts";
import { bearingBetween } from "../gunnery/bearing.ts";
import { adriftRefusal } from "../helm/handling.ts";
import { byTheRules, type Play, record, type Situation } from "../play.ts";
import { insist, type Refusal, refusal, refuse } from "../refusal.ts";
import { type Battle, isOut, isUnderWay } from "../state/battle.ts";
import type { Ship } from "../state/ship.ts";
import { combatantNamed } from "../turns/initiative.ts";
import { type Combatant, combatants } from "../turns/order.ts";
import { contest, endChase } from "./contest.ts";

export function quarryOf(battle: Battle, ship: Ship): Combatant | undefined {
  const quarry = battle.ships[ship.slot?.chase?.quarry ?? ""];
  return quarry?.slot ? (quarry as Combatant) : undefined;
}

export function chasersOf({ ships }: Battle, quarry: Ship): Combatant[] {
  const named = quarry.slot?.pursuers.map((id) => ships[id]) ?? [];
  return named.filter((ship): ship is Combatant => ship?.slot?.chase?.quarry === quarry.id);
}

function hasMoved({ order: { round } }: Battle, { slot }: Combatant): boolean {
  const begun = slot.begunRound === round && (slot.turn.move.begun || slot.turn.tried.includes("throttle"));
  return begun || slot.endedRound >= round || slot.pursuedRound === round;
}

function runIfDue(play: Play, quarry: Combatant, modifiers?: Record<string, number>): void {
  const { round } = play.battle.order;
  const due = chasersOf(play.battle, quarry).filter(({ slot }) => (slot.chase?.from ?? 0) <= round);
  if (quarry.slot.pursuedRound < round) contest(play, quarry, due, modifiers);
}

export function fleeRefusal(situation: Situation, ship: Ship): Refusal | null {
  if (!ship.slot || !isUnderWay(situation.battle)) return refusal("notInBattle", { ship: ship.name });
  const busy = ship.slot.chase || ship.slot.fleeing ? refusal("otherPursuit") : null;
  return postRefusal(situation, ship, "helm") ?? outRefusal(ship) ?? busy;
}

export function flee(play: Play, command: CommandOf<"flee">): void {
  const ship = combatantNamed(play, command.ship);
  insist(fleeRefusal(play, ship));
  ship.slot.fleeing = true;
  record(play, "flees", ship, {});
}

/** A pursuit makes the quarry's move for it, so it must be running. The GM speaks for the GM's own ships. */
function standsRefusal({ viewer }: Situation, target: Ship): Refusal | null {
  const runs = target.slot?.fleeing || (viewer.gm && !target.played);
  return runs ? null : refusal("notFleeing", { ship: target.name });
}

export function pursuitRefusal(situation: Situation, ship: Ship, target: Ship): Refusal | null {
  const { battle } = situation;
  if (!isUnderWay(battle)) return refusal("notStarted");
  const chase = ship.slot?.chase;
  const tangled =
    chasersOf(battle, ship).length > 0 || target.slot?.chase || (chase && chase.quarry !== target.id);
  const waiting =
    chase && (chase.from > battle.order.round || ship.slot?.pursuedRound === battle.order.round);
  const unable =
    turnRefusal(situation, ship) ?? adriftRefusal(battle, ship) ?? standsRefusal(situation, target);
  return (
    postRefusal(situation, ship, "helm") ??
    outRefusal(ship) ??
    targetRefusal(ship, target) ??
    (tangled ? refusal("otherPursuit") : null) ??
    (waiting ? refusal("pursuedAlready") : null) ??
    (chase ? null : byTheRules(situation, unable))
  );
}

/** Takes up a chase, and runs this round of it. If either ship has moved, it starts with the next round. */
export function pursue(play: Play, command: CommandOf<"pursue">): void {
  const { battle } = play;
  const ship = combatantNamed(play, command.ship);
  const quarry = combatantNamed(play, command.target);
  insist(pursuitRefusal(play, ship, quarry));
  if (command.desperation !== undefined) {
    insist(gmRefusal(play));
    quarry.slot.desperation = command.desperation;
  }
  if (!ship.slot.chase) {
    const gap = bearingBetween(ship, quarry)?.hexes ?? command.hexes ?? ship.slot.range ?? refuse("noGap");
    const round = battle.order.round + Number(hasMoved(battle, ship) || hasMoved(battle, quarry));
    ship.slot.chase = { quarry: quarry.id, from: round, gap };
    quarry.slot.pursuers.push(ship.id);
    quarry.slot.fleeing = true;
    ship.slot.fleeing = false;
    if (round > battle.order.round)
      return record(play, "chaseBegins", ship, { target: shipRef(quarry), round });
  }
  runIfDue(play, quarry, { [ship.id]: command.modifier ?? 0 });
}

/** A chaser gives up, or a quarry turns to fight them all. */
export function breakOff(play: Play, command: CommandOf<"breakOff">): void {
  const ship = combatantNamed(play, command.ship);
  insist(postRefusal(play, ship, "helm"));
  const chasers = ship.slot.chase ? [ship] : chasersOf(play.battle, ship);
  if (chasers.length === 0 && !ship.slot.fleeing) refuse("noPursuit", { ship: ship.name });
  ship.slot.fleeing = false;
  for (const chaser of chasers) {
    const quarry = quarryOf(play.battle, chaser);
    endChase(chaser, quarry);
    record(play, "brokeOff", chaser, { target: shipRef(quarry ?? chaser) });
  }
}

/** A pursuit that nobody has run by the end of the first turn of a ship in it runs then. */
export function keepPursuing(play: Play, ship: Ship): void {
  const quarry = quarryOf(play.battle, ship) ?? (ship as Combatant);
  runIfDue(play, quarry);
}

export function dropLostChases({ battle }: Play): void {
  for (const ship of combatants(battle).filter(({ slot }) => slot.chase)) {
    const quarry = quarryOf(battle, ship);
    if (!quarry || isOut(quarry) || isOut(ship)) endChase(ship, quarry);
  }
}
