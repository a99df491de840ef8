// A ship's armour on its ruleset's own scale. The stored `armourRating` is the descending 2e rating, and is never shown.
import { type Modifier, sum } from "../../../../engine/dice/d20.ts";
import { grouped, type Translate } from "../../../../ui/i18n.ts";
import { guardOf } from "../../rolls/attacks.ts";
import type { ShipRules } from "../../state/ship-rules.ts";
import type { Armoured } from "../../state/ship.ts";

/** What an attack must reach to hit the ship while it lies still, part by part. */
export function armourParts(rules: ShipRules, ship: Armoured): Modifier[] {
  if (ship.monster) return [{ label: "baseArmourClass", value: ship.monster.armourClass }];
  return rules.defenceAtRest?.(ship) ?? [{ label: "armour", value: rules.armourBase - ship.armourRating }];
}

export function armourOf(rules: ShipRules, ship: Armoured): number {
  return sum(armourParts(rules, ship));
}

/** Such as "AR 15". */
export function armourText(t: Translate, rules: ShipRules, ship: Armoured): string {
  return `${t(`Guard.${guardOf({ rules }, ship)}`)} ${grouped(t, armourOf(rules, ship))}`;
}
