// A character tells the table that they have no more to do in this turn. It costs nothing, and they may still act.
import * as v from "valibot";
import { isRefusal, orRefuse, type Refusal, refusal } from "../../../engine/refusal.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { PersonId, VesselId } from "../../../engine/state/fields.ts";
import { namedCrewOf } from "../../../engine/state/vessel.ts";
import { outRefusal, turnRefusal } from "../crew/permissions.ts";
import { combatantNamed } from "../state/lookup.ts";
import { shipCommand, type ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { commandsOfficer, officerNamed } from "./officers.ts";

/** The entry in the turn's `tried`, which is emptied for each turn. */
function finishedMark(who: string): string {
  return `finished:${who}`;
}

export function hasFinished({ slot }: Ship, who: string): boolean {
  return slot?.turn.tried.includes(finishedMark(who)) ?? false;
}

export function thoseFinished(ship: Ship): string[] {
  return namedCrewOf(ship).filter((who) => hasFinished(ship, who));
}

export function finishingRefusal(context: ShipContext, ship: Ship, who: string): Refusal | null {
  if (!isUnderWay(context.battle)) return refusal("notStarted");
  const officer = officerNamed(context.battle, ship, who);
  if (isRefusal(officer)) return officer;
  if (!commandsOfficer(context, ship, officer)) return refusal("notYourFighter");
  return outRefusal(ship) ?? turnRefusal(context, ship);
}

export const finishActing = shipCommand(
  "finishActing",
  { ship: VesselId, who: PersonId, done: v.optional(v.boolean()) },
  (context, { ship: id, who, done = true }) => {
    const ship = combatantNamed(context, id);
    orRefuse(finishingRefusal(context, ship, who));
    const { turn } = ship.slot;
    const others = turn.tried.filter((one) => one !== finishedMark(who));
    turn.tried = done ? [...others, finishedMark(who)] : others;
  },
);
