// In the phlogiston, any flame bursts on the ship that lights it.
import { record } from "../../../engine/context.ts";
import { canHarm } from "../../../engine/dice/formula.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { type Fields, flag } from "../../../engine/state/fields.ts";
import type { DamageType } from "../../../engine/state/person.ts";
import type { Family, Weapon } from "../../../engine/state/weapon.ts";
import { publicName } from "../../../engine/viewer.ts";
import { wound } from "../crew/casualties.ts";
import { rollDamage } from "../rolls/attacks.ts";
import { can } from "../state/lookup.ts";
import type { Gun, ShipCommandContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { blastShip } from "./blasts.ts";
import { damageHull } from "./hull.ts";

export const PHLOGISTON_OPTIONS = { phlogiston: flag() };

declare module "../../../engine/state/battle.ts" {
  interface Options extends Fields<typeof PHLOGISTON_OPTIONS> {}
}

/** Greek fire, and all that burns powder. */
const FIRE_WEAPONS: readonly Family[] = ["greek-fire", "bombard", "great-bombard", "rocket", "slug-thrower"];

export const BACKFIRE_MULTIPLE = 3;

export function backfires({ options }: Battle, { family }: Weapon): boolean {
  return options.phlogiston && FIRE_WEAPONS.includes(family);
}

/** Whether a person's attack or spell bursts on its own ship: any that deals fire damage, or sets ships on fire. */
export function spellBackfires(
  { options }: Battle,
  { fire, damageType }: { fire?: boolean | undefined; damageType?: DamageType | null | undefined },
): boolean {
  return options.phlogiston && (!!fire || damageType === "fire");
}

/** A weapon that cannot harm a hull bursts on its own crew. */
export function backfireWeapon(
  context: ShipCommandContext,
  ship: Ship,
  { weapon, profile, crew }: Gun,
): void {
  record(context, "backfire", ship, { name: weapon.name });
  const unit = canHarm(profile.hull) ? "hull" : "hitPoints";
  const damage = rollDamage(context, ship, {
    unit,
    formula: unit === "hull" ? profile.hull : profile.personnel,
    times: BACKFIRE_MULTIPLE,
  });
  const source = { name: publicName(ship, weapon.name), personnel: profile.personnel };
  if (unit === "hull")
    damageHull(context, ship, {
      points: damage,
      source,
      effects: weapon.family === "greek-fire" ? ["fire"] : [],
    });
  else if (can(ship, "carryCrew"))
    wound(
      context,
      ship,
      crew.map((victim) => ({ victim, damage })),
    );
}

/** A fire spell bursts on the caster's own ship for triple damage, with no save. */
export function backfireSpell(
  context: ShipCommandContext,
  aboard: Ship,
  name: string,
  formula: string,
): void {
  record(context, "backfire", aboard, { name });
  const damage = rollDamage(context, aboard, { unit: "hitPoints", formula, times: BACKFIRE_MULTIPLE });
  blastShip(context, aboard, { name: publicName(aboard, name), damage, dc: null, fire: true });
}
