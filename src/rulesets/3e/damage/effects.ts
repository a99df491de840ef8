import { worldTime } from "../../../engine/context.ts";
import { choose, chooseSeveral } from "../../../engine/dice/dice.ts";
import { rollFormula } from "../../../engine/dice/formula.ts";
import { type Battle, daySeconds } from "../../../engine/state/battle.ts";
import { type Blow, knockDown, wound } from "../crew/casualties.ts";
import {
  emptyPost,
  everyoneAboard,
  exposedCrew,
  helmsman,
  mountedWeapons,
  moveHands,
  postOf,
} from "../crew/posts.ts";
import { rollDamage } from "../rolls/attacks.ts";
import { thoseWhoFail } from "../rolls/checks.ts";
import type { Peril } from "../state/constants.ts";
import type { Crewman, ShipCommandContext } from "../state/ship-rules.ts";
import type { Condition, Ship } from "../state/ship.ts";
import { conditionsOf, countOf, inflict } from "./conditions.ts";
import { CRITICAL_DICE, type CriticalEffect } from "./criticals.ts";

/** What did the damage. */
export interface DamageSource {
  /** Shown as the cause of the conditions that it leaves. */
  name: string;
  personnel?: string;
  greekFire?: boolean;
  /** The hull points of the same hit, which some saves are set by. */
  hullDamage?: number;
}

function thoseOvercome(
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
export function afterGreekFire(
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

function casualty(context: ShipCommandContext, ship: Ship, crew: Crewman[], source: DamageSource): void {
  const first = choose(crew, context.dice);
  if (!first) return;
  const damage = rollDamage(context, ship, {
    unit: "hitPoints",
    formula: source.personnel ?? CRITICAL_DICE.personnel,
  });
  const mates = crew.filter((one) => one !== first && one.ref.post === first.ref.post);
  const near = chooseSeveral(mates, 2, context.dice);
  const struck = context.rules.everyVictimSaves
    ? thoseOvercome(context, ship, [first, ...near], "casualty", source)
    : [first, ...thoseOvercome(context, ship, near, "casualty", source)];
  const blows = struck.map((victim) => ({ victim, damage }));
  wound(context, ship, afterGreekFire(context, ship, blows, source));
}

/** Those who fall are away from their posts for the ship's next turn. */
export function knockOffFeet(
  context: ShipCommandContext,
  ship: Ship,
  crew: Crewman[],
  kind: "shaken" | "swept",
  source: DamageSource,
): void {
  const standing = crew.filter(({ ref, tiedDown, fallen }) => ref.post !== "helm" && !tiedDown && !fallen);
  const fell = thoseOvercome(context, ship, standing, kind, source);
  knockDown(context, ship, fell);
  if (fell.length > 0) inflict(context, ship, { kind, cause: source.name, turns: 1 });
}

export function workingWeapons(ship: Ship): string[] {
  if (countOf(ship, "weapon-damaged") === 0) return mountedWeapons(ship);
  const damaged = conditionsOf(ship, "weapon-damaged").map(([, { subject }]) => subject);
  return mountedWeapons(ship).filter((id) => !damaged.includes(id));
}

/** A named helmsman stays slumped in the seat. A nameless one is off the books until the shock lifts. */
export function stunHelmsman(ship: Ship, victim: Crewman): Pick<Condition, "kind" | "subject"> {
  if (victim.ref.id === null) moveHands(postOf(ship, "helm"), emptyPost(), 1);
  return { kind: "shock", subject: victim.ref.id };
}

function shock(context: ShipCommandContext, ship: Ship, source: DamageSource): void {
  const atHelm = helmsman(context.battle, ship);
  const [victim] = thoseOvercome(context, ship, atHelm ? [atHelm] : [], "shock", source);
  if (!victim) return;
  const days = rollFormula(CRITICAL_DICE.shockDays, context.dice, "duration");
  const until = worldTime(context) + days.total * daySeconds(context.battle);
  inflict(context, ship, { ...stunHelmsman(ship, victim), cause: source.name, until }, days);
}

export function canSuffer(battle: Battle, ship: Ship, effect: CriticalEffect | null): boolean {
  if (effect === "deck-casualty") return exposedCrew(battle, ship).length > 0;
  if (effect === "interior-casualty") return everyoneAboard(battle, ship).length > 0;
  if (effect === "weapon-damaged") return workingWeapons(ship).length > 0;
  return effect !== "shock" || helmsman(battle, ship) !== undefined;
}

/** What adds to the damage is not here: whoever deals the damage applies it. A creature suffers none of the rest. */
export function suffer(
  context: ShipCommandContext,
  ship: Ship,
  effect: CriticalEffect | null,
  source: DamageSource,
): void {
  if (ship.creature) return;
  const cause = source.name;
  switch (effect) {
    case "deck-casualty":
      return casualty(context, ship, exposedCrew(context.battle, ship), source);
    case "interior-casualty":
      return casualty(context, ship, everyoneAboard(context.battle, ship), source);
    case "shaken":
      return knockOffFeet(context, ship, everyoneAboard(context.battle, ship), effect, source);
    case "weapon-damaged":
      return inflict(context, ship, {
        kind: effect,
        cause,
        subject: choose(workingWeapons(ship), context.dice) ?? null,
      });
    case "maneuver-loss":
    case "speed-loss": {
      const turns = rollFormula(CRITICAL_DICE.turns, context.dice, "duration");
      return inflict(context, ship, { kind: effect, cause, turns: turns.total }, turns);
    }
    case "holed":
    case "fire":
      return inflict(context, ship, { kind: effect, cause });
    case "shock":
      return shock(context, ship, source);
    default:
  }
}
