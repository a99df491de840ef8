import { sum } from "../../../../engine/dice/d20.ts";
import { signed, sumText } from "../../../../ui/i18n.ts";
import type { Dial } from "../../../../ui/ruleset-views.ts";
import { everyoneAboard, isShortHanded } from "../../crew/posts.ts";
import { maneuverClassOf, ratingOf } from "../../helm/handling.ts";
import { defencesOf } from "../../rolls/attacks.ts";
import type { Ship } from "../../state/ship.ts";
import type { ShipViewContext } from "../context.ts";

export function dialsOf(context: ShipViewContext, ship: Ship, speed: string): Dial[] {
  const { t, battle, rules } = context;
  const maneuverClass = maneuverClassOf(battle, ship);
  const save = rules.shipSave(battle, ship);
  const dial = (key: string, value: Dial["value"], note = ""): Dial => ({ label: t(key), value, note });
  return [
    dial("Panel.speed", speed),
    dial("Panel.rating", ratingOf(battle, ship)),
    dial(
      "Panel.maneuverClass",
      maneuverClass,
      maneuverClass <= ship.maneuverClass ? "" : t("Panel.was", { value: ship.maneuverClass }),
    ),
    dial(`Guard.${rules.guard}`, sum(defencesOf(context, ship))),
    dial(`Panel.save.${save?.test ?? "none"}`, save ? signed(save.bonus) : "–"),
    ...(ship.creature
      ? []
      : [
          dial(
            "Panel.crew",
            everyoneAboard(battle, ship).length,
            isShortHanded(battle, ship) ? t("Panel.shortHanded") : "",
          ),
        ]),
  ];
}

/** What the defence is made of, where that is more than the armour. */
export function defenceSum(context: ShipViewContext, ship: Ship): string {
  const { t, rules } = context;
  return rules.defenceByFacing ? t("Panel.defenceSum", { parts: sumText(t, defencesOf(context, ship)) }) : "";
}
