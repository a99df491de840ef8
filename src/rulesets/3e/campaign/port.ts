// What a ship takes on in port, and the dock.
import * as v from "valibot";
import { overridable, record } from "../../../engine/context.ts";
import { orRefuse, refusal, type Refusal, refuse } from "../../../engine/refusal.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { VesselId, whole } from "../../../engine/state/fields.ts";
import { mountedWeapons, moveHands, postOf } from "../crew/posts.ts";
import { complement, listedSailors } from "../crew/seating.ts";
import { airCapacityOf } from "../crew/stores.ts";
import { conditionsWith, lift } from "../damage/conditions.ts";
import { shipNamed } from "../state/lookup.ts";
import { shipCommand, type ShipContext, type ShipRules } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { businessRefusal, clockRefusal, shipForBusiness } from "./access.ts";
import { warningOfLimits } from "./limits.ts";
import { dockBill, missingHull } from "./prices.ts";
import { charge, payWages } from "./purse.ts";
import { passDays } from "./voyage.ts";

/** In gp for a person-day. */
export const FOOD_PRICE = 0.5;

/** The new hands fill the posts that are short, the helm and its relief first. */
export function takeOnHands(rules: ShipRules, ship: Ship, hands: number): void {
  const deck = postOf(ship, "deck");
  const most = BOUNDS.people.max;
  if (deck.hands + hands > most) refuse("tooManyHands", { ship: ship.name, most });
  deck.hands += hands;
  ship.crew.lost = Math.max(0, ship.crew.lost - hands);
  for (const id of ["helm", "relief", ...mountedWeapons(ship), "lookout"]) {
    const post = postOf(ship, id);
    const short = (id === "relief" ? 1 : (complement(ship, id, rules) ?? 0)) - post.named.length - post.hands;
    // The ship keeps enough sailors to be worked.
    const spare = id in ship.weapons ? listedSailors(ship) - ship.crew.min : deck.hands;
    moveHands(deck, post, Math.max(0, Math.min(short, spare)));
  }
}

/** Taking on air or food starts the count of it. Wages that are owed are paid out of what is left. */
export const provision = shipCommand(
  "provision",
  {
    ship: VesselId,
    air: v.optional(v.boolean()),
    food: v.optional(whole(BOUNDS.personDays)),
    hands: v.optional(whole(BOUNDS.people)),
  },
  (context, command) => {
    const ship = shipForBusiness(context, command.ship);
    const { air = false, food = 0, hands = 0 } = command;
    const stocked = (ship.stores.food ?? 0) + food;
    if (stocked > BOUNDS.personDays.max)
      refuse("tooMuchFood", { ship: ship.name, most: BOUNDS.personDays.max });
    const owes = ship.wagesOwed > 0 && !!ship.stores.gold;
    if (!air && food === 0 && hands === 0 && !owes) refuse("nothingTakenOn");
    warningOfLimits(context, ship, () => {
      if (air) ship.stores.air = airCapacityOf(ship);
      if (food > 0) ship.stores.food = stocked;
      if (hands > 0) takeOnHands(context.rules, ship, hands);
      const payment = food > 0 ? charge(context, ship, food * FOOD_PRICE) : null;
      const wages = owes ? payWages(ship, 0) : null;
      record(context, "provisioned", ship, {
        air: air ? airCapacityOf(ship) : null,
        food,
        hands,
        payment,
        wages,
      });
    });
  },
);

export function dockRefusal(context: ShipContext, ship: Ship): Refusal | null {
  const refused = businessRefusal(context, ship, "dockInBattle");
  if (refused) return refused;
  const whole = [ship.hull, ...Object.values(ship.parts).map((part) => part.hitPoints)].every(
    ({ value, max }) => value >= max,
  );
  const hale = Object.values(ship.posts).every(({ wounds }) => wounds.length === 0);
  return whole && hale && conditionsWith(ship, "mendedBy").length === 0
    ? refusal("nothingToRepair", { ship: ship.name })
    : null;
}

/**
 * The yard charges for hull points, and sees to holes, rigging, weapons, parts and hurt hands while it is at it.
 * Its days pass only with `wait`, so that ships which lie in dock together move the clock once.
 */
export const dock = shipCommand(
  "dock",
  { ship: VesselId, points: v.optional(whole(BOUNDS.hull)), wait: v.optional(v.boolean()) },
  (context, command) => {
    const ship = shipNamed(context, command.ship);
    orRefuse(overridable(context, dockRefusal(context, ship)));
    const { wait = false } = command;
    if (wait) orRefuse(clockRefusal(context));
    const [before, missing] = [ship.hull.value, missingHull(ship)];
    const points = command.points ?? missing;
    if (points > missing) refuse("tooManyPoints", { ship: ship.name, missing });
    if (points === 0 && missing > 0 && ship.stores.gold !== null)
      orRefuse(overridable(context, refusal("dockNeedsHull", { ship: ship.name })));
    const bill = dockBill(points);
    const payment = charge(context, ship, bill.gold);
    ship.hull.value += points;
    if (ship.slot && ship.hull.value > 0) ship.slot.defeated = false;
    record(context, "docked", ship, { ...bill, ...(payment && { payment }), ...(wait && { waited: true }) });
    record(context, "hull", ship, { cause: "dock", before, after: { ...ship.hull } });
    for (const [id] of conditionsWith(ship, "mendedBy")) lift(context, ship, id);
    for (const { hitPoints } of Object.values(ship.parts)) hitPoints.value = hitPoints.max;
    for (const post of Object.values(ship.posts)) post.wounds = [];
    if (ship.stores.air !== null) ship.stores.air = airCapacityOf(ship);
    if (wait) passDays(context, [ship], bill.days);
  },
);
