import type { Battle } from "../../../engine/state/battle.ts";
import type { Weapon } from "../../../engine/state/weapon.ts";
import type { Ship } from "../state/ship.ts";
import type { Cargo } from "./state.ts";

function lotsFor({ options }: Battle, { cargo }: Ship, { family }: Weapon): Cargo[] {
  return options.ammunition ? Object.values(cargo).filter(({ ammunition }) => ammunition === family) : [];
}

/** Null where they are not counted: the option is off, or the hold has no lot for such weapons. */
export function shotsLeft(battle: Battle, ship: Ship, weapon: Weapon): number | null {
  const lots = lotsFor(battle, ship, weapon);
  return lots.length > 0 ? lots.reduce((all, { quantity }) => all + quantity, 0) : null;
}

export function spendShot(battle: Battle, ship: Ship, weapon: Weapon): void {
  const lot = lotsFor(battle, ship, weapon).find(({ quantity }) => quantity > 0);
  if (lot) lot.quantity--;
}
