import { record } from "../../../engine/context.ts";
import { succeeds } from "../../../engine/dice/d20.ts";
import { chooseSeveral } from "../../../engine/dice/dice.ts";
import { vesselRef } from "../../../engine/events.ts";
import { refuse } from "../../../engine/refusal.ts";
import type { DamageType } from "../../../engine/state/person.ts";
import type { Family } from "../../../engine/state/weapon.ts";
import { publicName } from "../../../engine/viewer.ts";
import { exposedCrew } from "../crew/posts.ts";
import { damageMultiple, suffer } from "../damage/criticals.ts";
import { type DamageSource, knockOffFeet, weaponSave, woundUnlessSaved } from "../damage/effects.ts";
import { damageHull, rollCritical } from "../damage/hull.ts";
import { backfires, backfireWeapon } from "../damage/phlogiston.ts";
import { type Attack, hullDefence, personalDefence, rollAttack, rollDamage } from "../rolls/attacks.ts";
import { takeModifiers } from "../rolls/modifiers.ts";
import { can } from "../state/lookup.ts";
import type { Crewman, ShipCommandContext, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import type { AimedShot } from "./aim.ts";
import { blowOnCrew, blowOnHull, deliveryOfBlow } from "./blows.ts";
import { discharge } from "./loading.ts";

/** What each family's shot counts as against a monster's resistances. */
const DAMAGE_TYPES_OF: Partial<Record<Family, DamageType>> = {
  accelerator: "bludgeoning",
  ballista: "piercing",
  bombard: "bludgeoning",
  "great-bombard": "bludgeoning",
  catapult: "bludgeoning",
  "greek-fire": "fire",
  "slug-thrower": "piercing",
};

/** What a shot must roll: against the hull, or against the easiest of the people that it is aimed at. */
function attackOf(context: ShipContext, ship: Ship, shot: AimedShot, marks: readonly Crewman[]): Attack {
  const { target, facing, line, toHit, threat, confirms } = shot;
  const defence =
    shot.at === "hull"
      ? hullDefence(context, target, { ship, facing, line })
      : personalDefence(context, target, Math.min(...marks.map((mark) => mark.armourClass)), line);
  return Object.assign(defence, { modifiers: toHit, threat, confirms });
}

function strikeHull(context: ShipCommandContext, ship: Ship, shot: AimedShot, source: DamageSource): void {
  const { target, gun } = shot;
  const attack = rollAttack(context, ship, target, attackOf(context, ship, shot, []));
  if (!attack.hit) return;
  const effect = attack.critical ? rollCritical(context, target, "threat", { multipliable: true }) : null;
  const times = damageMultiple(effect);
  const points = rollDamage(context, target, {
    unit: "hull",
    formula: gun.profile.hull,
    modifiers: shot.damage,
    times,
    by: ship,
  });
  damageHull(context, target, { points, source, effects: [effect, source.greekFire ? "fire" : null] });
}

/** One roll is set against each mark's own AC. */
function strikeCrew(
  context: ShipCommandContext,
  ship: Ship,
  shot: AimedShot,
  marks: Crewman[],
  source: DamageSource,
): void {
  const { target, gun } = shot;
  const { hit, roll, confirmation, critical } = rollAttack(
    context,
    ship,
    target,
    attackOf(context, ship, shot, marks),
  );
  if (!hit) return;
  const personnel = {
    unit: "hitPoints",
    formula: gun.profile.personnel,
    modifiers: shot.damage,
    by: ship,
  } as const;
  const ordinary = rollDamage(context, target, personnel);
  const extra = critical ? rollDamage(context, target, { ...personnel, times: shot.multiple - 1 }) : 0;
  const blows = marks.flatMap((victim) => {
    const { defence } = personalDefence(context, target, victim.armourClass, shot.line);
    const damage = ordinary + (confirmation && succeeds(confirmation, defence) ? extra : 0);
    return succeeds(roll, defence) ? { victim, damage } : [];
  });

  woundUnlessSaved(context, target, blows, weaponSave(context, target, source));
  if (source.greekFire) suffer(context, target, "fire", source);
  if (gun.weapon.family === "sweeper") {
    const survivors = blows
      .filter(({ victim, damage }) => victim.hitPoints > damage)
      .map(({ victim }) => victim);
    knockOffFeet(context, target, survivors, "swept", source);
  }
}

function chooseMarks(context: ShipCommandContext, { target, gun }: AimedShot, personId?: string): Crewman[] {
  const exposed = exposedCrew(context.battle, target);
  const count = Math.max(1, gun.weapon.burst);
  if (personId === undefined) return chooseSeveral(exposed, count, context.dice);
  const named = exposed.find(({ ref }) => ref.id === personId) ?? refuse("notExposed", { ship: target.name });
  return [
    named,
    ...chooseSeveral(
      exposed.filter((one) => one !== named),
      count - 1,
      context.dice,
    ),
  ];
}

export function shoot(context: ShipCommandContext, ship: Ship, shot: AimedShot, personId?: string): void {
  const { gun, target, hexes } = shot;
  const { name, img, family } = gun.weapon;
  if (backfires(context.battle, gun.weapon)) {
    discharge(context, ship, gun);
    return backfireWeapon(context, ship, gun);
  }
  const marks = shot.at === "crew" ? chooseMarks(context, shot, personId) : [];
  const leader = can(ship, "carryCrew") ? (context.rules.leader(gun)?.ref.name ?? null) : null;
  record(context, "shot", ship, {
    target: vesselRef(target),
    weapon: name,
    img,
    family,
    leader,
    hexes,
    marks: marks.map(({ ref }) => ref),
    ...(gun.blow && deliveryOfBlow(gun, gun.blow)),
  });
  discharge(context, ship, gun);
  takeModifiers(context, ship, { kind: "shot", post: gun.id });
  if (gun.blow && shot.at === "hull") return blowOnHull(context, ship, shot, gun.blow);
  if (gun.blow) return blowOnCrew(context, ship, shot, gun.blow, marks[0]);

  const source = {
    name: publicName(ship, name),
    personnel: gun.profile.personnel,
    greekFire: family === "greek-fire",
    damageType: DAMAGE_TYPES_OF[family],
  };
  if (shot.at === "hull") strikeHull(context, ship, shot, source);
  else strikeCrew(context, ship, shot, marks, source);
}
