// Beginning, running and breaking off a pursuit.
import * as v from "valibot";
import { modifier } from "../../engine/command.ts";
import { overridable, record, requireGm } from "../../engine/context.ts";
import { vesselRef } from "../../engine/events.ts";
import { orRefuse, type Refusal, refusal, refuse } from "../../engine/refusal.ts";
import { type Battle, isUnderWay } from "../../engine/state/battle.ts";
import { BOUNDS } from "../../engine/state/bounds.ts";
import { VesselId, whole } from "../../engine/state/fields.ts";
import { outRefusal, postRefusal, targetRefusal, turnRefusal } from "../3e/crew/permissions.ts";
import { bearingBetween } from "../3e/gunnery/bearing.ts";
import { adriftRefusal } from "../3e/helm/handling.ts";
import type { ShipCombatState } from "../3e/state/combat-state.ts";
import { combatantNamed, combatants, isOut, type ShipInBattle } from "../3e/state/lookup.ts";
import {
  type PursuitRules,
  shipCommand,
  type ShipCommandContext,
  type ShipContext,
} from "../3e/state/ship-rules.ts";
import type { Ship } from "../3e/state/ship.ts";
import { turnsToOutrun } from "../3e/turns/leaving.ts";
import { contest, endChase } from "./pursuit-round.ts";
import { DESPERATIONS } from "./tables.ts";

export function quarryOf(battle: Battle, ship: Ship): ShipInBattle | undefined {
  const quarry = battle.ships[ship.slot?.chase?.quarry ?? ""];
  return quarry?.slot ? (quarry as ShipInBattle) : undefined;
}

export function chasersOf({ ships }: Battle, quarry: Ship): ShipInBattle[] {
  const named = quarry.slot?.pursuers.map((id) => ships[id]) ?? [];
  return named.filter((ship): ship is ShipInBattle => ship?.slot?.chase?.quarry === quarry.id);
}

function hasMoved({ order: { round } }: Battle, { slot }: ShipInBattle): boolean {
  const begun = slot.begunRound === round && (slot.turn.move.begun || slot.turn.tried.includes("throttle"));
  return begun || slot.endedRound >= round || slot.pursuedRound === round;
}

function runIfDue(
  context: ShipCommandContext,
  quarry: ShipInBattle,
  modifiers?: Record<string, number>,
): void {
  const { round } = context.battle.order;
  const due = chasersOf(context.battle, quarry).filter(({ slot }) => (slot.chase?.from ?? 0) <= round);
  if (quarry.slot.pursuedRound < round) contest(context, quarry, due, modifiers);
}

export function fleeRefusal(context: ShipContext, ship: Ship): Refusal | null {
  if (!ship.slot || !isUnderWay(context.battle)) return refusal("notInBattle", { ship: ship.name });
  const busy = ship.slot.chase || ship.slot.fleeing ? refusal("otherPursuit") : null;
  return postRefusal(context, ship, "helm") ?? outRefusal(ship) ?? busy;
}

export const flee = shipCommand("flee", { ship: VesselId }, (context, command) => {
  const ship = combatantNamed(context, command.ship);
  orRefuse(fleeRefusal(context, ship));
  ship.slot.fleeing = true;
  record(context, "flees", ship, {});
});

/** A pursuit makes the quarry's move for it, so it must be running. The GM speaks for the GM's own ships. */
function standsRefusal({ viewer }: ShipContext, target: Ship): Refusal | null {
  const runs = target.slot?.fleeing || (viewer.gm && !target.played);
  return runs ? null : refusal("notFleeing", { ship: target.name });
}

export function pursuitRefusal(context: ShipContext, ship: Ship, target: Ship): Refusal | null {
  const { battle } = context;
  if (!isUnderWay(battle)) return refusal("notStarted");
  const chase = ship.slot?.chase;
  const tangled =
    chasersOf(battle, ship).length > 0 || target.slot?.chase || (chase && chase.quarry !== target.id);
  const waiting =
    chase && (chase.from > battle.order.round || ship.slot?.pursuedRound === battle.order.round);
  const unable = turnRefusal(context, ship) ?? adriftRefusal(battle, ship) ?? standsRefusal(context, target);
  return (
    postRefusal(context, ship, "helm") ??
    outRefusal(ship) ??
    targetRefusal(ship, target) ??
    (tangled ? refusal("otherPursuit") : null) ??
    (waiting ? refusal("pursuedAlready") : null) ??
    (chase ? null : overridable(context, unable))
  );
}

/** Takes up a chase, and runs this round of it. If either ship has moved, it starts with the next round. */
export const pursue = shipCommand(
  "pursue",
  {
    ship: VesselId,
    target: VesselId,
    hexes: v.optional(whole(BOUNDS.hexes)),
    desperation: v.optional(v.picklist(DESPERATIONS)),
    modifier,
  },
  (context, command) => {
    const { battle } = context;
    const ship = combatantNamed(context, command.ship);
    const quarry = combatantNamed(context, command.target);
    orRefuse(pursuitRefusal(context, ship, quarry));
    if (command.desperation !== undefined) {
      requireGm(context);
      quarry.slot.desperation = command.desperation;
    }
    if (!ship.slot.chase) {
      const gap =
        bearingBetween(context.rules, ship, quarry)?.hexes ??
        command.hexes ??
        ship.slot.range ??
        refuse("noGap");
      const round = battle.order.round + Number(hasMoved(battle, ship) || hasMoved(battle, quarry));
      ship.slot.chase = { quarry: quarry.id, from: round, gap };
      quarry.slot.pursuers.push(ship.id);
      quarry.slot.fleeing = true;
      ship.slot.fleeing = false;
      if (round > battle.order.round)
        return record(context, "chaseBegins", ship, { target: vesselRef(quarry), round });
    }
    runIfDue(context, quarry, { [ship.id]: command.modifier ?? 0 });
  },
);

/** A chaser gives up, or a quarry turns to fight them all. */
export const breakOff = shipCommand("breakOff", { ship: VesselId }, (context, command) => {
  const ship = combatantNamed(context, command.ship);
  orRefuse(postRefusal(context, ship, "helm"));
  const chasers = ship.slot.chase ? [ship] : chasersOf(context.battle, ship);
  if (chasers.length === 0 && !ship.slot.fleeing) refuse("noPursuit", { ship: ship.name });
  ship.slot.fleeing = false;
  for (const chaser of chasers) {
    const quarry = quarryOf(context.battle, chaser);
    endChase(chaser, quarry);
    record(context, "brokeOff", chaser, { target: vesselRef(quarry ?? chaser) });
  }
});

/** A pursuit that nobody has run by the end of the first turn of a ship in it runs then. */
export function keepPursuing(context: ShipCommandContext, ship: Ship): void {
  const quarry = quarryOf(context.battle, ship) ?? (ship as ShipInBattle);
  runIfDue(context, quarry);
}

export function dropLostChases({ battle }: ShipCommandContext): void {
  for (const ship of combatants(battle).filter(({ slot }) => slot.chase)) {
    const quarry = quarryOf(battle, ship);
    if (!quarry || isOut(quarry) || isOut(ship)) endChase(ship, quarry);
  }
}

function makesMove({ order: { round }, ships }: Battle, ship: Ship): boolean {
  if (!ship.slot || round === 0) return false;
  const runs = (chase: ShipCombatState["chase"] | undefined): boolean => !!chase && chase.from <= round;
  if (ship.slot.pursuedRound === round || runs(ship.slot.chase)) return true;
  return ship.slot.pursuers.some(
    (id) => ships[id]?.slot?.chase?.quarry === ship.id && runs(ships[id].slot.chase),
  );
}

export const PURSUIT: PursuitRules = {
  chaseOf: ({ slot }) => slot?.chase ?? null,
  isFleeing: ({ slot }) => slot?.fleeing ?? false,
  makesMove,
  lead({ order }, { slot }) {
    const hexes = slot.range ?? 0;
    const caught = hexes === 0 && slot.pursuedRound === order.round;
    return slot.fleeing && !caught ? hexes : Infinity;
  },
  // It takes a whole round in which nobody gave chase, or a chase that the ship has won.
  hasEscaped({ rules }, { slot }) {
    if (!slot) return true;
    if (slot.pursuers.length === 0) return slot.turnsClear > 0;
    return (slot.range ?? 0) >= rules.leavingHexes || slot.turnsClear >= turnsToOutrun(slot.broken);
  },
  flee: (context, ship) => (fleeRefusal(context, ship) ? null : { type: "flee", ship: ship.id }),
  chase: (context, ship, target) =>
    pursuitRefusal(context, ship, target) ? null : { type: "pursue", ship: ship.id, target: target.id },
  breakOff: ({ id }) => ({ type: "breakOff", ship: id }),
};
