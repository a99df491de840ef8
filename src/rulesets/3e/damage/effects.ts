import { groupBy, sumBy } from "es-toolkit";
import { choose, chooseSeveral } from "../../../engine/dice/dice.ts";
import type { DamageType, Person, PersonalAttack } from "../../../engine/state/person.ts";
import { type Blow, type Hit, knockDown, type TypedDamage, wound } from "../crew/casualties.ts";
import { emptyPost, moveHands, postOf } from "../crew/posts.ts";
import { rollDamage } from "../rolls/attacks.ts";
import { type CrewCheck, thoseWhoFail } from "../rolls/checks.ts";
import { type ConditionKind, CONDITIONS } from "../state/conditions.ts";
import type { Peril } from "../state/constants.ts";
import type { Crewman, ShipCommandContext, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { inflict } from "./conditions.ts";

/** What did the damage. */
export interface DamageSource {
  /** Shown as the cause of the conditions that it leaves. */
  name: string;
  personnel?: string;
  greekFire?: boolean;
  /** Matters only to a monster, which may resist it. */
  damageType?: DamageType | undefined;
  /** The hull points of the same hit, which some saves are set by. */
  hullDamage?: number;
}

/** The save or check that the ruleset sets against a peril. */
export function perilCheck(
  { rules }: ShipContext,
  ship: Ship,
  reason: Peril,
  source: DamageSource,
): CrewCheck {
  return { reason, ...rules.saveAgainst(reason, ship, source.hullDamage ?? 0) };
}

export function byType(damage: Hit["damage"], type: DamageType | null = null): readonly TypedDamage[] {
  return typeof damage === "number" ? [{ type, total: damage }] : damage;
}

/** The share of some damage that is left after a successful save. */
export const AFTER_SAVE: Record<PersonalAttack["onSave"], number> = { half: 0.5, none: 0 };

/** The `share` of some damage that a save leaves, and then what a person's reductions and resistances leave of that. */
export function damageTaken(
  damage: readonly TypedDamage[],
  share: number,
  { resistances, reductions }: Pick<Person, "resistances" | "reductions"> = { resistances: {} },
): number {
  // Types that are treated alike are added up first, so that their sum is rounded once.
  const alike = groupBy(damage, ({ type }) =>
    type && reductions?.[type] ? type : ((type && resistances[type]) ?? 1),
  );
  return sumBy(Object.values(alike), (parts) => {
    const type = parts[0]?.type;
    const saved = Math.floor(sumBy(parts, ({ total }) => total) * share);
    return type
      ? Math.floor(Math.max(0, saved - (reductions?.[type] ?? 0)) * (resistances[type] ?? 1))
      : saved;
  });
}

/** Wounds each victim, after any save and their resistances. Greek fire is the one weapon whose damage has a type. */
export function woundUnlessSaved(
  context: ShipCommandContext,
  ship: Ship,
  hits: readonly Hit[],
  save: CrewCheck | null,
  onSave: PersonalAttack["onSave"] = "half",
): void {
  const victims = hits.map(({ victim }) => victim);
  const failed = save ? thoseWhoFail(context, ship, victims, save) : victims;
  const blows = hits.flatMap(({ victim, damage }): Blow[] => {
    const share = failed.includes(victim) ? 1 : AFTER_SAVE[onSave];
    const typed = byType(damage, save?.reason === "greek-fire" ? "fire" : null);
    const taken = damageTaken(typed, share, context.battle.people[victim.ref.id ?? ""]);
    return share === 0 ? [] : [{ victim, damage: taken, resisted: damageTaken(typed, share) - taken }];
  });
  wound(context, ship, blows);
}

/** The save for half that a weapon allows those whom it strikes. Only greek fire allows one. */
export function weaponSave(context: ShipContext, ship: Ship, source: DamageSource): CrewCheck | null {
  return source.greekFire ? perilCheck(context, ship, "greek-fire", source) : null;
}

/** Wounds one of these crew at random, and up to two at the same post who fail a save. */
export function casualty(
  context: ShipCommandContext,
  ship: Ship,
  crew: Crewman[],
  source: DamageSource,
): void {
  const first = choose(crew, context.dice);
  if (!first) return;
  const damage = rollDamage(context, ship, {
    unit: "hitPoints",
    formula: source.personnel ?? "2d6",
  });
  const mates = crew.filter((one) => one !== first && one.ref.post === first.ref.post);
  const near = chooseSeveral(mates, 2, context.dice);
  const save = perilCheck(context, ship, "casualty", source);
  const struck = context.rules.everyVictimSaves
    ? thoseWhoFail(context, ship, [first, ...near], save)
    : [first, ...thoseWhoFail(context, ship, near, save)];
  const blows = struck.map((victim) => ({ victim, damage }));
  woundUnlessSaved(context, ship, blows, weaponSave(context, ship, source));
}

/** Those who fall are away from their posts for the ship's next turn. */
export function knockOffFeet(
  context: ShipCommandContext,
  ship: Ship,
  crew: Crewman[],
  kind: ConditionKind,
  source: DamageSource,
): void {
  const standing = crew.filter(({ ref, tiedDown, fallen }) => ref.post !== "helm" && !tiedDown && !fallen);
  const check = perilCheck(context, ship, CONDITIONS[kind].knocksDown ?? "shaken", source);
  const fell = thoseWhoFail(context, ship, standing, check);
  knockDown(context, ship, fell);
  if (fell.length > 0) inflict(context, ship, { kind, cause: source.name, turns: 1 });
}

/** Gives the subject of a helmsman's condition. A named one stays in the seat, and a nameless one leaves the count of hands until it ends. */
export function stunHelmsman(ship: Ship, victim: Crewman): string | null {
  if (victim.ref.id === null) moveHands(postOf(ship, "helm"), emptyPost(), 1);
  return victim.ref.id;
}
