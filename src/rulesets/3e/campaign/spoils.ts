// What a battle leaves: repairs to pay for, and prizes to keep, sell or strip.
import { sumBy } from "es-toolkit";
import * as v from "valibot";
import { record } from "../../../engine/context.ts";
import { type Ending, recordEnding, winnersOf } from "../../../engine/ending.ts";
import { vesselRef } from "../../../engine/events.ts";
import { ownEntry } from "../../../engine/plain-data.ts";
import { refuse } from "../../../engine/refusal.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { amount, VesselId, whole } from "../../../engine/state/fields.ts";
import { namedCrewOf } from "../../../engine/state/vessel.ts";
import { emptyPost, isShortHanded, moveHands, postOf } from "../crew/posts.ts";
import { unseat } from "../crew/seating.ts";
import { can, isKept } from "../state/lookup.ts";
import { shipCommand, type ShipCommandContext, type ShipRules } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { agreedPrice, captorAndPrize, requireKnownPrices } from "./access.ts";
import type { Payment } from "./events.ts";
import { moveGoods } from "./goods.ts";
import { warningOfLimits } from "./limits.ts";
import { takeOnHands } from "./port.ts";
import { cargoValue, dockBill, missingHull, priceOf, prizeValue, toCopper } from "./prices.ts";
import { credit } from "./purse.ts";

/** The largest of a side's ships that still stand, and one of the players' if there is one. */
function captorOf({ ships }: Battle, ending: Ending, side: string): Ship | undefined {
  return ending.ships
    .flatMap((result) => (result.fate === "standing" && result.side === side && ships[result.ship]) || [])
    .filter((ship) => can(ship, "trade"))
    .sort((a, b) => Number(b.played) - Number(a.played) || b.tons - a.tons)[0];
}

/** A ship that was taken is a prize whoever won. So are the winners' enemies that have surrendered, and their wrecks. */
export function recordSpoils(context: ShipCommandContext, ending: Ending): void {
  const { ships } = context.battle;
  recordEnding(context, ships, ending, (ship) => {
    if (can(ship, "trade") && missingHull(ship) > 0)
      record(context, "repairsDue", ship, dockBill(missingHull(ship)));
  });
  const [winner] = winnersOf(ending);
  for (const { ship: id, side, fate } of ending.ships) {
    const ship = ownEntry(ships, id);
    const beaten =
      !!winner && (fate === "surrendered" || fate === "lost") && (side === "" || side !== winner.side);
    if (!ship || !can(ship, "trade") || ship.disposal === "sold") continue;
    // A ship that has fought on against its captors is no longer theirs.
    if (ship.prizeOf !== side) ship.prizeOf = null;
    if (!beaten && fate !== "taken") continue;
    const takenBy = beaten ? winner.side : side;
    ship.prizeOf = takenBy || null;
    const captor = captorOf(context.battle, ending, takenBy);
    record(context, "spoils", ship, {
      captor: captor?.id ?? null,
      gold: prizeValue(ship),
      wreck: fate === "lost",
    });
  }
}

/** Leaves nobody aboard. */
function putAshore(rules: ShipRules, prize: Ship): void {
  for (const id of namedCrewOf(prize)) unseat(prize, id, rules);
  for (const id of Object.keys(prize.posts)) prize.posts[id] = emptyPost();
}

/** The prize crew are hands from the captor's deck. With none of its own left aboard, the prize takes their figures. */
export const keepPrize = shipCommand(
  "keepPrize",
  { ship: VesselId, target: VesselId, hands: whole(BOUNDS.people), ownCrew: v.optional(v.boolean()) },
  (context, command) => {
    const [ship, prize] = captorAndPrize(context, command);
    const { hands, ownCrew = false } = command;
    if (isKept(prize) && (prize.side === ship.side || !context.viewer.gm))
      refuse("keptAlready", { ship: prize.name });
    const deck = postOf(ship, "deck");
    if (hands > deck.hands) refuse("tooFewHands", { ship: ship.name, hands: deck.hands });
    const leaving = emptyPost();
    moveHands(deck, leaving, hands);
    if (!ownCrew) {
      putAshore(context.rules, prize);
      prize.hands = { ...ship.hands };
      prize.crew.lost = 0;
      prize.wagesOwed = 0;
    }
    postOf(prize, "deck").wounds.push(...leaving.wounds);
    takeOnHands(context.rules, prize, hands);
    for (const post of Object.values(prize.posts)) post.wounds.splice(post.hands);
    prize.side = ship.side;
    prize.disposal = "kept";
    prize.prizeOf = null;
    const short = [ship, prize].filter((one) => isShortHanded(context.battle, one)).map(({ name }) => name);
    record(context, "prizeKept", ship, { target: vesselRef(prize), hands, ownCrew, short });
  },
  { isExchange: true, takesTarget: true },
);

/** Moves all that the prize has in its purse. */
function takePurse(ship: Ship, prize: Ship): Payment | null {
  const { gold } = prize.stores;
  if (!gold) return null;
  prize.stores.gold = 0;
  return credit(ship, gold);
}

/** Its cargo goes with it at its price, and its purse is kept. */
export const sellPrize = shipCommand(
  "sellPrize",
  { ship: VesselId, target: VesselId, gold: v.optional(amount(BOUNDS.gold)) },
  (context, command) => {
    const [ship, prize] = captorAndPrize(context, command);
    requireKnownPrices(context, Object.values(prize.cargo), command.gold);
    const cargo = toCopper(sumBy(Object.values(prize.cargo), cargoValue));
    const purse = takePurse(ship, prize);
    const listed = toCopper(prizeValue(prize) + cargo);
    const price = agreedPrice(context, listed, command.gold);
    const payment = credit(ship, price);
    record(context, "prizeSold", ship, {
      target: vesselRef(prize),
      price: priceOf(prize, Object.values(prize.weapons)),
      repairs: dockBill(missingHull(prize)).gold,
      cargo,
      ...(price !== listed && { agreed: price }),
      purse,
      payment,
    });
    for (const id of Object.keys(prize.cargo)) delete prize.cargo[id];
    prize.disposal = "sold";
    prize.prizeOf = null;
  },
  { isExchange: true },
);

/** Takes its purse, its cargo and its weapons, which arrive stowed. Its crew keep their air and food. */
export const stripPrize = shipCommand(
  "stripPrize",
  { ship: VesselId, target: VesselId },
  (context, command) => {
    const [ship, prize] = captorAndPrize(context, command);
    const lots = Object.keys(prize.cargo).filter((id) => prize.cargo[id]?.quantity);
    warningOfLimits(context, ship, () => {
      const goods = moveGoods(context.rules, prize, ship, [...lots, ...Object.keys(prize.weapons)]);
      const purse = takePurse(ship, prize);
      if (goods.length === 0 && !purse) refuse("nothingToStrip", { ship: prize.name });
      record(context, "prizeStripped", ship, { target: vesselRef(prize), goods, purse });
    });
  },
  { isExchange: true },
);
