// The commands that move, stow, sell and throw away what is aboard.
import * as v from "valibot";
import { ownerRefusal, record } from "../../../engine/context.ts";
import { vesselRef } from "../../../engine/events.ts";
import type { Armoury } from "../../../engine/move-weapon.ts";
import { orRefuse, refuse } from "../../../engine/refusal.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { amount, Id, VesselId, whole } from "../../../engine/state/fields.ts";
import { manPost } from "../crew/seating.ts";
import { shipNamed } from "../state/lookup.ts";
import { shipCommand, type ShipRules } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { agreedPrice, pairForBusiness, requireKnownPrices, shipForBusiness } from "./access.ts";
import type { Goods } from "./events.ts";
import { addWeapon, dismount, goodsNamed, goodsOf, moveGoods, removeWeapon, takeCargo } from "./goods.ts";
import { warningOfLimits } from "./limits.ts";
import { cargoValue, resale } from "./prices.ts";
import { credit } from "./purse.ts";

export const transfer = shipCommand(
  "transfer",
  { ship: VesselId, target: VesselId, item: Id, quantity: v.optional(whole({ ...BOUNDS.quantity, min: 1 })) },
  (context, command) => {
    const [ship, target] = pairForBusiness(context, command);
    warningOfLimits(context, target, () => {
      for (const goods of moveGoods(context.rules, ship, target, [command.item], command.quantity))
        record(context, "transferred", ship, { target: vesselRef(target), goods });
    });
  },
  { isExchange: true },
);

export const stow = shipCommand(
  "stow",
  { ship: VesselId, weapon: Id, stowed: v.boolean() },
  (context, command) => {
    const ship = shipForBusiness(context, command.ship);
    const goods = goodsNamed(ship, command.weapon);
    const { weapon } = "weapon" in goods ? goods : refuse("noSuchWeapon", { ship: ship.name });
    if (weapon.stowed === command.stowed) return;
    warningOfLimits(context, ship, () => {
      weapon.stowed = command.stowed;
      if (weapon.stowed) dismount(ship, command.weapon);
      else manPost(ship, command.weapon, context.rules);
      record(context, "stowed", ship, { weapon: weapon.name, img: weapon.img, stowed: weapon.stowed });
    });
  },
);

/** Cargo fetches its value, and a weapon half its price. */
export const sell = shipCommand(
  "sell",
  {
    ship: VesselId,
    item: Id,
    quantity: v.optional(whole({ ...BOUNDS.quantity, min: 1 })),
    gold: v.optional(amount(BOUNDS.gold)),
  },
  (context, command) => {
    const ship = shipForBusiness(context, command.ship);
    const held = goodsNamed(ship, command.item);
    const recordSale = (goods: Goods, listed: number): void =>
      record(context, "sold", ship, {
        goods,
        payment: credit(ship, agreedPrice(context, listed, command.gold)),
      });
    if ("weapon" in held) {
      removeWeapon(ship, command.item);
      return recordSale(goodsOf(held.weapon), resale(held.weapon.price));
    }
    const lot = takeCargo(ship, command.item, held.cargo, command.quantity);
    requireKnownPrices(context, [lot], command.gold);
    recordSale(goodsOf(lot), cargoValue(lot));
  },
);

/** Removes a whole lot or a stowed weapon. It takes no port and no partner, so an owner may do it even in a battle. */
export const jettison = shipCommand(
  "jettison",
  { ship: VesselId, item: Id },
  (context, { ship: id, item }) => {
    const ship = shipNamed(context, id);
    orRefuse(ownerRefusal(context, ship));
    const held = goodsNamed(ship, item);
    if ("weapon" in held && !held.weapon.stowed) refuse("noSuchGoods", { ship: ship.name });
    record(context, "jettisoned", ship, { goods: goodsOf("cargo" in held ? held.cargo : held.weapon) });
    if ("cargo" in held) delete ship.cargo[item];
    else removeWeapon(ship, item);
  },
  { isEdit: true },
);

/** A weapon that comes from another vessel arrives stowed. */
export const SHIP_ARMOURY: Armoury<Ship, ShipRules> = {
  open: shipForBusiness,
  remove: removeWeapon,
  add: (context, ship, weapon) =>
    warningOfLimits(context, ship, () => addWeapon(context.rules, ship, { ...weapon, stowed: true })),
};
