// A monster's own attacks, which deal hit points of a type. House rules.
import { meanDamage } from "../../../engine/dice/chances.ts";
import { choose, chooseSeveral } from "../../../engine/dice/dice.ts";
import { publicName } from "../../../engine/viewer.ts";
import type { TypedDamage } from "../crew/casualties.ts";
import { exposedCrew } from "../crew/posts.ts";
import { blastShip, caughtInArea, type Delivery, woundWithSave } from "../damage/blasts.ts";
import { hullDefence, personalDefence, rollAttack, rollDamage } from "../rolls/attacks.ts";
import { HIT_POINTS_PER_POINT } from "../state/constants.ts";
import { canMiss, type MonsterBlow } from "../state/monster.ts";
import type { Crewman, Gun, ShipCommandContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import type { AimedShot } from "./aim.ts";

/** The hull points that a blow deals on average, if each of its attacks lands and no save is made. */
export function meanPoints({ profile }: Pick<Gun, "profile">, { count }: MonsterBlow): number {
  return (count * meanDamage(profile.personnel)) / HIT_POINTS_PER_POINT;
}

/** How it is drawn, unless it is made at close quarters. */
export function deliveryOfBlow({ profile }: Gun, blow: MonsterBlow): { delivery?: Delivery } {
  const { area, damageType } = blow;
  if (canMiss(blow)) return profile.range > 1 ? { delivery: { by: "missile" } } : {};
  return { delivery: { by: area > 0 ? "blast" : "spell", ...(damageType && { damageType }) } };
}

/** Makes the attack with this index against a victim, or with none against the hull. A miss gives no damage. */
function attackOnce(
  context: ShipCommandContext,
  ship: Ship,
  shot: AimedShot,
  blow: MonsterBlow,
  { index, victim }: { index: number; victim?: Crewman },
): TypedDamage[] {
  const { target, facing, line, toHit, threat, confirms, gun } = shot;
  let times = 1;
  if (canMiss(blow)) {
    const defence = victim
      ? personalDefence(context, target, victim.armourClass, line)
      : hullDefence(context, target, { ship, facing, line });
    const later = blow.falloff * index;
    const modifiers = later > 0 ? [...toHit, { label: "laterAttack", value: -later }] : toHit;
    const { hit, critical } = rollAttack(context, ship, target, { ...defence, modifiers, threat, confirms });
    if (!hit) return [];
    if (critical) times = 2;
  }
  const formula = gun.profile.personnel;
  const total = rollDamage(context, target, { unit: "hitPoints", formula, times, by: ship });
  return [{ type: blow.damageType, total }];
}

/** The hits on a hull add up. An area also catches its share of those on deck. */
export function blowOnHull(
  context: ShipCommandContext,
  ship: Ship,
  shot: AimedShot,
  blow: MonsterBlow,
): void {
  const { target, gun } = shot;
  const damage = Array.from({ length: blow.count }, (_, index) =>
    attackOnce(context, ship, shot, blow, { index }),
  ).flat();
  if (damage.length === 0) return;
  const onDeck = blow.area > 0 ? exposedCrew(context.battle, target) : [];
  const caught = chooseSeveral(onDeck, caughtInArea(blow, target, onDeck.length), context.dice);
  const hits = caught.map((victim) => ({ victim, damage }));
  if (hits.length > 0) woundWithSave(context, target, hits, blow);
  const { dc, save, onSave } = blow;
  blastShip(context, target, { name: publicName(ship, gun.weapon.name), damage, dc, save, onSave });
}

/** Later attacks stay on a named victim who is still standing, and otherwise fall on someone drawn by lot. */
export function blowOnCrew(
  context: ShipCommandContext,
  ship: Ship,
  shot: AimedShot,
  blow: MonsterBlow,
  first: Crewman | undefined,
): void {
  const next = (): Crewman | undefined => {
    const onDeck = exposedCrew(context.battle, shot.target);
    return (
      onDeck.find(({ ref }) => ref.id !== null && ref.id === first?.ref.id) ?? choose(onDeck, context.dice)
    );
  };
  for (let index = 0; index < blow.count; index++) {
    const victim = index === 0 ? first : next();
    if (!victim) return;
    const damage = attackOnce(context, ship, shot, blow, { index, victim });
    if (damage.length > 0) woundWithSave(context, shot.target, [{ victim, damage }], blow);
  }
}
