import { sum } from "../../../../engine/dice/d20.ts";
import { signed, sumText, type ViewContext } from "../../../../ui/i18n.ts";
import { everyoneAboard, isShortHanded } from "../../crew/posts.ts";
import { maneuverClassOf, ratingOf } from "../../helm/handling.ts";
import type { Ship } from "../../state/ship.ts";

export interface Dial {
  label: string;
  value: string | number;
  /** Set when the figure is worse than it should be. */
  note: string;
}

export function dialsOf({ t, battle, rules }: ViewContext, ship: Ship, speed: string): Dial[] {
  const maneuverClass = maneuverClassOf(battle, ship);
  const save = rules.shipSave(battle, ship);
  const dial = (key: string, value: Dial["value"], note = ""): Dial => ({ label: t(key), value, note });
  return [
    dial("Panel.speed", speed),
    dial("Panel.rating", ratingOf(battle, ship)),
    dial(
      "Panel.maneuverClass",
      maneuverClass,
      maneuverClass === ship.maneuverClass ? "" : t("Panel.was", { value: ship.maneuverClass }),
    ),
    dial(`Guard.${rules.guard}`, sum(rules.defence(battle, ship))),
    dial(`Panel.save.${save?.test ?? "none"}`, save ? signed(save.bonus) : "–"),
    dial(
      "Panel.crew",
      everyoneAboard(battle, ship).length,
      isShortHanded(battle, ship) ? t("Panel.shortHanded") : "",
    ),
  ];
}

/** What the defence is made of, where that is more than the armour. */
export function defenceSum({ t, battle, rules }: ViewContext, ship: Ship): string {
  return rules.seamanship ? t("Panel.defenceSum", { parts: sumText(t, rules.defence(battle, ship)) }) : "";
}
