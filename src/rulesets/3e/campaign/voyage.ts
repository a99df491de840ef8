// Days spent under way, and what they use.
import { uniq } from "es-toolkit";
import * as v from "valibot";
import { type CommandOf, list } from "../../../engine/command.ts";
import { overridable, record } from "../../../engine/context.ts";
import { orRefuse, refuse } from "../../../engine/refusal.ts";
import { type Battle, daySeconds } from "../../../engine/state/battle.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { VesselId, whole } from "../../../engine/state/fields.ts";
import { headcount } from "../crew/posts.ts";
import { airCapacityOf, handsAboard, peopleAboard } from "../crew/stores.ts";
import { clearExpiredConditions, lift } from "../damage/conditions.ts";
import { adriftRefusal } from "../helm/handling.ts";
import { restCrew } from "../heroes/use.ts";
import type { CrewGrade } from "../state/constants.ts";
import { shipCommand, type ShipCommandContext, type ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { clockRefusal, shipForBusiness } from "./access.ts";
import type { StoresUsed } from "./events.ts";
import { payWages } from "./purse.ts";

/** In millions of miles, with a relief to take turns at the helm. */
export const DAILY_RUN = 100;
/** In gp for each hand. */
const MONTHLY_WAGES: Record<CrewGrade, number> = { green: 2, average: 4, trained: 6, crack: 6 };
const DAYS_IN_MONTH = 30;

export function monthlyWages(ship: Ship): number {
  return handsAboard(ship) * MONTHLY_WAGES[ship.hands.grade];
}

/** A helmsman lasts half a day. */
export function dailyRun(battle: Battle, ship: Ship): number {
  return headcount(battle, ship, "relief") > 0 ? DAILY_RUN : DAILY_RUN / 2;
}

/** The first day that a store does not wholly cover, if the voyage lasts so long. */
function firstDayWithout(store: number, daily: number, days: number): number | null {
  return daily > 0 && store < daily * days ? Math.max(0, Math.floor(store / daily)) + 1 : null;
}

function useAir(ship: Ship, aboard: number, days: number): StoresUsed["air"] {
  const { air } = ship.stores;
  if (air === null) return null;
  ship.stores.air = Math.max(BOUNDS.air.min, air - aboard * days);
  return {
    used: aboard * days,
    left: ship.stores.air,
    foulFrom: firstDayWithout(air, aboard, days),
    deadlyFrom: firstDayWithout(air + airCapacityOf(ship), aboard, days),
  };
}

function useFood(ship: Ship, aboard: number, days: number): StoresUsed["food"] {
  const { food } = ship.stores;
  if (food === null) return null;
  const used = Math.min(food, aboard * days);
  ship.stores.food = food - used;
  return { used, left: food - used, noneFrom: firstDayWithout(food, aboard, days) };
}

function useWages(ship: Ship, days: number): StoresUsed["wages"] {
  const monthly = monthlyWages(ship);
  // In thirtieths of a gp, so that no day is rounded.
  const spare = ((ship.stores.gold ?? 0) - ship.wagesOwed) * DAYS_IN_MONTH;
  const paid = payWages(ship, Math.ceil((monthly * days) / DAYS_IN_MONTH));
  return paid && { ...paid, unpaidFrom: firstDayWithout(spare, monthly, days) };
}

/** Moves the world's clock on, and ends these ships' conditions that do not last so long. */
export function passDays(context: ShipCommandContext, ships: readonly Ship[], days: number): void {
  if (days === 0) return;
  context.battle.epoch += days * daySeconds(context.battle);
  for (const ship of ships) {
    for (const [id, { turns }] of Object.entries(ship.conditions))
      if (turns !== null) lift(context, ship, id);
    clearExpiredConditions(context, ship);
    restCrew(context, ship);
  }
}

/** Ships that sail together keep the pace of the slowest. */
function daysOf(
  context: ShipContext,
  fleet: readonly Ship[],
  { days, distance }: CommandOf<"voyage">,
): number {
  if (distance === undefined) return days ?? refuse("daysOrDistance");
  if (days !== undefined) refuse("daysOrDistance");
  for (const ship of fleet) orRefuse(overridable(context, adriftRefusal(context.battle, ship)));
  return Math.ceil(distance / Math.min(...fleet.map((ship) => dailyRun(context.battle, ship))));
}

export const voyage = shipCommand(
  "voyage",
  {
    ship: VesselId,
    days: v.optional(whole(BOUNDS.days)),
    distance: v.optional(whole(BOUNDS.millionMiles)),
    with: v.optional(list(VesselId)),
  },
  (context, command) => {
    if (!context.viewer.gm) orRefuse(clockRefusal(context));
    const ship = shipForBusiness(context, command.ship);
    const others = uniq(command.with ?? [])
      .filter((id) => id !== ship.id)
      .map((id) => shipForBusiness(context, id));
    const fleet = [ship, ...others];
    // Asked after the ships, so that one which is itself in the battle is the one named.
    orRefuse(clockRefusal(context));
    const days = daysOf(context, fleet, command);
    for (const one of fleet) {
      const aboard = peopleAboard(context.battle, one);
      const [air, food, wages] = [useAir(one, aboard, days), useFood(one, aboard, days), useWages(one, days)];
      record(context, "voyage", one, { days, distance: command.distance ?? null, aboard, air, food, wages });
    }
    passDays(context, fleet, days);
  },
);
