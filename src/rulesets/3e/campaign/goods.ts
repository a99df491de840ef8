// Putting cargo and weapons aboard, and taking them off.
import { unusedItemId } from "../../../engine/move-weapon.ts";
import { ownEntry } from "../../../engine/plain-data.ts";
import { refuse } from "../../../engine/refusal.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import type { Weapon } from "../../../engine/state/weapon.ts";
import { closePost } from "../crew/posts.ts";
import { manPost } from "../crew/seating.ts";
import type { Cargo } from "../state/campaign.ts";
import type { ShipRules } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import type { Goods } from "./events.ts";

function newIdOn({ weapons, cargo }: Ship, name: string, knownUsed = 0): string {
  return unusedItemId((id) => id in weapons || id in cargo, name, knownUsed);
}

/** A plain copy, since one draft object cannot stand in two places. */
function copyOf<Goods>(goods: Goods): Goods {
  return JSON.parse(JSON.stringify(goods)) as Goods;
}

export function goodsNamed(ship: Ship, id: string): { weapon: Weapon } | { cargo: Cargo } {
  const weapon = ownEntry(ship.weapons, id);
  const cargo = ownEntry(ship.cargo, id);
  return weapon ? { weapon } : cargo ? { cargo } : refuse("noSuchGoods", { ship: ship.name });
}

export function goodsOf(thing: Cargo | Weapon): Goods {
  return { name: thing.name, img: thing.img, quantity: "quantity" in thing ? thing.quantity : 1 };
}

/** The same for lots that are alike in all but their quantity. A game system's Item holds its own description. */
export function cargoKind({ name, img, tons, price, ammunition, description, item }: Cargo): string {
  return JSON.stringify([name, img, tons, price, ammunition, item?.data ?? description]);
}

/** Each joins a lot of its kind, if that has room. */
export function addCargo(ship: Ship, lots: readonly Cargo[]): void {
  const held = new Map(Object.values(ship.cargo).map((lot) => [cargoKind(lot), lot]));
  // Counted, so that thousands of lots of one name do not each search through the ids of the rest.
  const namesakes = new Map<string, number>();
  for (const lot of lots) {
    const alike = held.get(cargoKind(lot));
    if (alike && alike.quantity + lot.quantity <= BOUNDS.quantity.max) {
      alike.quantity += lot.quantity;
      continue;
    }
    const earlier = namesakes.get(lot.name) ?? 0;
    namesakes.set(lot.name, earlier + 1);
    ship.cargo[newIdOn(ship, lot.name, earlier)] = lot;
    held.set(cargoKind(lot), lot);
  }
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

/** Hands from the deck work it, unless it is stowed. Gives its id. */
export function addWeapon(
  rules: ShipRules,
  ship: Ship,
  weapon: Weapon,
  id = newIdOn(ship, weapon.name),
): string {
  const most = rules.vessel.limits.weapons;
  if (Object.keys(ship.weapons).length >= most) refuse("tooManyWeapons", { ship: ship.name, most });
  ship.weapons[id] = { description: "", ...copyOf(weapon) };
  manPost(ship, id, rules);
  return id;
}

/** Sends a weapon's crew to the deck, and forgets its loading, its damage and its bonuses. */
export function dismount(ship: Ship, id: string): void {
  if (ship.posts[id]) closePost(ship, id);
  delete ship.loading[id];
  if (ship.slot?.boosts.some(({ post }) => post === id))
    ship.slot.boosts = ship.slot.boosts.filter(({ post }) => post !== id);
  for (const [key, { subject }] of Object.entries(ship.conditions))
    if (subject === id) delete ship.conditions[key];
}

export function removeWeapon(ship: Ship, id: string): void {
  dismount(ship, id);
  delete ship.weapons[id];
}

/** Moves lots of cargo, and weapons, which arrive stowed. Gives what was moved. */
export function moveGoods(
  rules: ShipRules,
  from: Ship,
  to: Ship,
  ids: readonly string[],
  quantity?: number,
): Goods[] {
  const lots: Cargo[] = [];
  const moved = ids.map((id): Goods => {
    const goods = goodsNamed(from, id);
    if ("cargo" in goods) {
      const taken = takeCargo(from, id, goods.cargo, quantity);
      lots.push(taken);
      return goodsOf(taken);
    }
    addWeapon(rules, to, { ...goods.weapon, stowed: true });
    removeWeapon(from, id);
    return goodsOf(goods.weapon);
  });
  addCargo(to, lots);
  return moved;
}
