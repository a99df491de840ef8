// The commands that move, stow and sell what is aboard.
import * as v from "valibot";
import { record } from "../../../engine/context.ts";
import { vesselRef } from "../../../engine/events.ts";
import { refuse } from "../../../engine/refusal.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { amount, Id, VesselId, whole } from "../../../engine/state/fields.ts";
import { manPost } from "../crew/seating.ts";
import { shipCommand } from "../state/ship-rules.ts";
import { agreedPrice, pairForBusiness, shipForBusiness } from "./access.ts";
import { dismount, goodsNamed, moveGoods, removeWeapon, takeCargo } from "./goods.ts";
import { warningOfLimits } from "./limits.ts";
import { resale, toCopper } from "./prices.ts";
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

/** Cargo fetches its price, and a weapon half of it. */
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
    const { name, img, quantity, price } =
      "cargo" in held
        ? takeCargo(ship, command.item, held.cargo, command.quantity)
        : { ...held.weapon, quantity: 1, price: resale(held.weapon.price) };
    if ("weapon" in held) removeWeapon(ship, command.item);
    const payment = credit(ship, agreedPrice(context, toCopper(price * quantity), command.gold));
    record(context, "sold", ship, { goods: { name, img, quantity }, payment });
  },
);
