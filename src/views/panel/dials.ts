import { everyoneAboard, isShortHanded } from "../../battle/crew/posts.ts";
import { maneuverClassOf, ratingOf } from "../../battle/helm/handling.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { sum } from "../../rules/d20.ts";
import { type Look, signed, sumText } from "../words.ts";

export interface Dial {
  label: string;
  value: string | number;
  /** Set when the figure is worse than it should be. */
  note: string;
}

export function dialsOf({ say, battle, rules }: Look, ship: Ship, speed: string): Dial[] {
  const maneuverClass = maneuverClassOf(battle, ship);
  const save = rules.shipSave(battle, ship);
  const dial = (key: string, value: Dial["value"], note = ""): Dial => ({ label: say(key), value, note });
  return [
    dial("Panel.speed", speed),
    dial("Panel.rating", ratingOf(battle, ship)),
    dial(
      "Panel.maneuverClass",
      maneuverClass,
      maneuverClass === ship.maneuverClass ? "" : say("Panel.was", { value: ship.maneuverClass }),
    ),
    dial(`Guard.${rules.guard}`, sum(rules.defence(battle, ship))),
    dial(`Panel.save.${save?.test ?? "none"}`, save ? signed(save.bonus) : "–"),
    dial(
      "Panel.crew",
      everyoneAboard(battle, ship).length,
      isShortHanded(battle, ship) ? say("Panel.shortHanded") : "",
    ),
  ];
}

/** What the defence is made of, where that is more than the armour. */
export function defenceSum({ say, battle, rules }: Look, ship: Ship): string {
  return rules.seamanship
    ? say("Panel.defenceSum", { parts: sumText(say, rules.defence(battle, ship)) })
    : "";
}
