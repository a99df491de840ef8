import { grouped, type Translate } from "../../../../ui/i18n.ts";
import type { Badge } from "../../../../ui/ruleset-views.ts";
import type { Goods } from "../../campaign/events.ts";
import { airState } from "../../crew/stores.ts";
import type { Ship } from "../../state/ship.ts";

export const POUNDS_PER_TON = 2000;

export function gp(t: Translate, gold: number): string {
  return t("Stores.gp", { gold: grouped(t, gold) });
}

export function goodsName(t: Translate, { name, quantity }: Pick<Goods, "name" | "quantity">): string {
  return quantity === 1 ? name : t("Hold.lot", { name, quantity: grouped(t, quantity) });
}

/** What a ship's crew suffer for want of air, food or pay. */
export function hardshipsOf(t: Translate, ship: Ship): Badge[] {
  const air = airState(ship);
  const suffered = [
    air !== "fresh" && air,
    ship.stores.food === 0 && "hungry",
    ship.wagesOwed > 0 && "unpaid",
  ];
  return suffered
    .filter((name) => name !== false)
    .map((name) => ({
      kind: name === air ? "foul-air" : name,
      name: t(`Hardship.${name}.name`),
      detail: t(`Hardship.${name}.effect`),
      badge: "",
    }));
}
