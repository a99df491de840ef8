// Putting cargo and weapons aboard, and taking them off.
import { same } from "../../../engine/plain-data.ts";
import { refuse } from "../../../engine/refusal.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import type { Weapon } from "../../../engine/state/weapon.ts";
import { closePost } from "../crew/posts.ts";
import { manPost } from "../crew/seating.ts";
import type { ShipRules } from "../ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import type { Goods } from "./events.ts";
import type { Cargo } from "./state.ts";

/**
 * It has the form of a Foundry id, since it becomes an Item's.
 * It goes by the name, so that an order for goods that have gone does not find others.
 */
function unusedItemId({ weapons, cargo }: Ship, name: string): string {
  const hash = Array.from(name).reduce((all, letter) => (31 * all + letter.charCodeAt(0)) % 1e9, 0);
  for (let number = hash; ; number++) {
    const id = `item${String(number).padStart(12, "0")}`;
    if (!(id in weapons || id in cargo)) return id;
  }
}

/** A plain copy, since one draft object cannot stand in two places. */
function copyOf<Goods>(goods: Goods): Goods {
  return JSON.parse(JSON.stringify(goods)) as Goods;
}

export function goodsNamed(ship: Ship, id: string): { weapon: Weapon } | { cargo: Cargo } {
  const weapon = Object.hasOwn(ship.weapons, id) && ship.weapons[id];
  const cargo = Object.hasOwn(ship.cargo, id) && ship.cargo[id];
  return weapon ? { weapon } : cargo ? { cargo } : refuse("noSuchGoods", { ship: ship.name });
}

/** Joins a lot that is alike in all but its quantity. */
function addCargo(ship: Ship, cargo: Cargo): void {
  const fits = (lot: Cargo): boolean =>
    same({ ...lot, quantity: 0 }, { ...cargo, quantity: 0 }) &&
    lot.quantity + cargo.quantity <= BOUNDS.quantity.max;
  const alike = Object.values(ship.cargo).find(fits);
  if (alike) alike.quantity += cargo.quantity;
  else ship.cargo[unusedItemId(ship, cargo.name)] = cargo;
}

/** Gives what was taken. An empty lot of ammunition stays, since weapons that have none are not counted. */
export function takeCargo(ship: Ship, id: string, lot: Cargo, quantity = lot.quantity): Cargo {
  if (quantity > lot.quantity || quantity === 0)
    refuse("tooLittle", { ship: ship.name, name: lot.name, quantity: lot.quantity });
  const taken = { ...copyOf(lot), quantity };
  if (quantity === lot.quantity && lot.ammunition === null) delete ship.cargo[id];
  else lot.quantity -= quantity;
  return taken;
}

/** Hands from the deck work it, unless it is stowed. */
export function addWeapon(rules: ShipRules, ship: Ship, weapon: Weapon): void {
  const most = rules.vessel.limits.weapons;
  if (Object.keys(ship.weapons).length >= most) refuse("tooManyWeapons", { ship: ship.name, most });
  const id = unusedItemId(ship, weapon.name);
  ship.weapons[id] = { description: "", ...copyOf(weapon) };
  manPost(ship, id, rules);
}

/** Sends a weapon's crew to the deck, and forgets its loading and its damage. */
export function dismount(ship: Ship, id: string): void {
  if (ship.posts[id]) closePost(ship, id);
  delete ship.loading[id];
  for (const [key, { subject }] of Object.entries(ship.conditions))
    if (subject === id) delete ship.conditions[key];
}

export function removeWeapon(ship: Ship, id: string): void {
  dismount(ship, id);
  delete ship.weapons[id];
}

/** Moves cargo, or a weapon, which arrives stowed. Gives what was moved. */
export function moveGoods(rules: ShipRules, from: Ship, to: Ship, id: string, quantity?: number): Goods {
  const goods = goodsNamed(from, id);
  if ("cargo" in goods) {
    const taken = takeCargo(from, id, goods.cargo, quantity);
    addCargo(to, taken);
    return { name: taken.name, img: taken.img, quantity: taken.quantity };
  }
  const { name, img } = goods.weapon;
  addWeapon(rules, to, { ...goods.weapon, stowed: true });
  removeWeapon(from, id);
  return { name, img, quantity: 1 };
}
