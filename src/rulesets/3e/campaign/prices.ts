// What a ship and its fittings cost, in gp.
import { sum, sumBy } from "es-toolkit";
import type { Weapon } from "../../../engine/state/weapon.ts";
import type { Cargo, Refit } from "../state/campaign.ts";
import { DOCK_RATES, type Material, type Ram } from "../state/constants.ts";
import type { HelmKind } from "../state/helms.ts";
import type { Ship } from "../state/ship.ts";

const MATERIAL_RATES: Partial<Record<Material, number>> = {
  "thin-wood": 500,
  ceramic: 2000,
  crystal: 2500,
  metal: 3000,
  stone: 4000,
};
const OTHER_MATERIAL_RATE = 1000;
const RIGGING_RATE = 100;
const RAM_RATES: Record<Ram, number> = { none: 0, blunt: 100, piercing: 100, grappling: 200 };
const HELM_PRICES: Record<HelmKind, number> = { minor: 100_000, major: 250_000, nonstandard: 0 };
const REFIT_RATES: Record<Refit, number> = { plating: 100, rigging: 200, stripping: 200 };

/** Gold is counted to the copper piece, which also clears the errors of binary fractions. */
export function toCopper(gold: number): number {
  return Math.round(gold * 100) / 100;
}

/** As much of a ship as its price goes by. */
export type Priced = Pick<Ship, "price" | "tons" | "material" | "ram" | "helm" | "refits">;

export function refitPrice({ tons }: Priced, refit: Refit): number {
  return tons * REFIT_RATES[refit];
}

export function priceParts(
  ship: Priced,
  weapons: readonly Pick<Weapon, "price">[],
): Record<"hull" | "helm" | "weapons" | "refits", number> {
  const rate = (MATERIAL_RATES[ship.material] ?? OTHER_MATERIAL_RATE) + RIGGING_RATE + RAM_RATES[ship.ram];
  return {
    hull: ship.price ?? ship.tons * rate,
    helm: HELM_PRICES[ship.helm.kind],
    weapons: sumBy(weapons, ({ price }) => price),
    refits: sumBy(ship.refits, (refit) => refitPrice(ship, refit)),
  };
}

export function priceOf(ship: Priced, weapons: readonly Pick<Weapon, "price">[]): number {
  return sum(Object.values(priceParts(ship, weapons)));
}

export function missingHull({ hull }: Ship): number {
  return Math.max(0, hull.max - hull.value);
}

export function dockBill(points: number): { gold: number; days: number } {
  return { gold: points * DOCK_RATES.goldPerPoint, days: points * DOCK_RATES.daysPerPoint };
}

/** What a ship or a weapon fetches second-hand. */
export function resale(price: number): number {
  return Math.floor(price / 2);
}

/** What a lot sells for. Most of a game system's Items fetch half their price, as they do under its own rules. */
export function cargoValue({ price, quantity, item }: Cargo): number {
  return toCopper(price * quantity * (item?.resale ?? 1));
}

export function prizeValue(ship: Ship): number {
  return Math.max(0, resale(priceOf(ship, Object.values(ship.weapons))) - dockBill(missingHull(ship)).gold);
}
