import { overridable } from "../../../engine/context.ts";
import { orRefuse, refusal, refuse } from "../../../engine/refusal.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import type { ShipCommandContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import type { Payment, Wages } from "./events.ts";
import { toCopper } from "./prices.ts";

/** A ship with no purse pays nothing, and gives null. On the GM's override, one that is short pays all that it has. */
export function charge(context: ShipCommandContext, ship: Ship, price: number): Payment | null {
  const { gold } = ship.stores;
  if (gold === null) return null;
  if (price > gold) orRefuse(overridable(context, refusal("cannotAfford", { ship: ship.name, price, gold })));
  const paid = Math.min(toCopper(price), gold);
  ship.stores.gold = toCopper(gold - paid);
  return { gold: 0 - paid, purse: ship.stores.gold };
}

/** Opens a purse if there is none, so that the gold is not lost. */
export function credit(ship: Ship, price: number): Payment {
  const gold = toCopper(price);
  const purse = toCopper((ship.stores.gold ?? 0) + gold);
  if (purse > BOUNDS.gold.max) refuse("purseFull", { ship: ship.name, limit: BOUNDS.gold.max });
  ship.stores.gold = purse;
  return { gold, purse };
}

/** Pays what is owed and what has come due, as far as the purse goes. The rest is owed. */
export function payWages(ship: Ship, due: number): Wages | null {
  const { gold } = ship.stores;
  if (gold === null) return null;
  const paid = Math.min(gold, toCopper(ship.wagesOwed + due));
  ship.stores.gold = toCopper(gold - paid);
  ship.wagesOwed = Math.min(BOUNDS.gold.max, toCopper(ship.wagesOwed + due - paid));
  return { gold: 0 - paid, purse: ship.stores.gold, owed: ship.wagesOwed };
}
