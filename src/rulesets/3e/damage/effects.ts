import { choose, chooseSeveral } from "../../../engine/dice/dice.ts";
import { type Blow, knockDown, wound } from "../crew/casualties.ts";
import { emptyPost, moveHands, postOf } from "../crew/posts.ts";
import { rollDamage } from "../rolls/attacks.ts";
import { thoseWhoFail } from "../rolls/checks.ts";
import { type ConditionKind, CONDITIONS } from "../state/conditions.ts";
import type { Peril } from "../state/constants.ts";
import type { Crewman, ShipCommandContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { inflict } from "./conditions.ts";

/** What did the damage. */
export interface DamageSource {
  /** Shown as the cause of the conditions that it leaves. */
  name: string;
  personnel?: string;
  greekFire?: boolean;
  /** The hull points of the same hit, which some saves are set by. */
  hullDamage?: number;
}

/** Has the crew save or check against a peril, and gives those who fail. */
export function thoseOvercome(
  context: ShipCommandContext,
  ship: Ship,
  crew: Crewman[],
  reason: Peril,
  source: DamageSource,
): Crewman[] {
  return thoseWhoFail(context, ship, crew, {
    reason,
    ...context.rules.saveAgainst(reason, ship, source.hullDamage ?? 0),
  });
}

/** Those whom greek fire strikes save for half. */
export function saveAgainstGreekFire(
  context: ShipCommandContext,
  ship: Ship,
  blows: Blow[],
  source: DamageSource,
): Blow[] {
  if (!source.greekFire) return blows;
  const victims = blows.map(({ victim }) => victim);
  const burnt = thoseOvercome(context, ship, victims, "greek-fire", source);
  return blows.map(({ victim, damage }) => ({
    victim,
    damage: burnt.includes(victim) ? damage : Math.floor(damage / 2),
  }));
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
  const struck = context.rules.everyVictimSaves
    ? thoseOvercome(context, ship, [first, ...near], "casualty", source)
    : [first, ...thoseOvercome(context, ship, near, "casualty", source)];
  const blows = struck.map((victim) => ({ victim, damage }));
  wound(context, ship, saveAgainstGreekFire(context, ship, blows, source));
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
  const fell = thoseOvercome(context, ship, standing, CONDITIONS[kind].knocksDown ?? "shaken", source);
  knockDown(context, ship, fell);
  if (fell.length > 0) inflict(context, ship, { kind, cause: source.name, turns: 1 });
}

/** Gives the subject of a helmsman's condition. A named one stays in the seat, and a nameless one leaves the count of hands until it ends. */
export function stunHelmsman(ship: Ship, victim: Crewman): string | null {
  if (victim.ref.id === null) moveHands(postOf(ship, "helm"), emptyPost(), 1);
  return victim.ref.id;
}
