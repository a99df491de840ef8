// What a use of someone's own attack can be expected to do.
import { sumBy } from "es-toolkit";
import { d20Chance, meanDamage } from "../../../engine/dice/chances.ts";
import { sum } from "../../../engine/dice/d20.ts";
import { damageTypeOf, harmsHull } from "../damage/blasts.ts";
import { AFTER_SAVE } from "../damage/effects.ts";
import type { Crewman, ShipContext } from "../state/ship-rules.ts";
import { dcAgainst, defenceOf, toHit } from "./attack.ts";
import { fillsArea, numberCaught, standing } from "./marks.ts";
import type { Use } from "./plan.ts";

export interface UseOdds {
  /** The chance that the first attack hits, or with no attack roll that a victim fails the save. Null if neither is rolled. */
  chance: number | null;
  caught: number;
}

/** Those among whom its first victim is drawn. Null stands for the hull. */
function likelyVictims({ battle }: ShipContext, { hero, marks }: Use): (Crewman | null)[] {
  if (marks.at === "hull") return [null];
  const [first, others] = standing(battle, hero, marks);
  return (first.length > 0 ? first : others).map(({ crewman }) => crewman);
}

/** The bonus of the first attack. */
export function bonusOf(context: ShipContext, use: Use): number {
  return sum(toHit(context, use, use.marks.chosen[0]?.crew[0] ?? null, 0));
}

/** By the target's own figures, so only for those who know them. */
export function oddsOfUse(context: ShipContext, use: Use): UseOdds {
  const { hero, attack, marks } = use;
  const victims = likelyVictims(context, use);
  const chanceAgainst = (victim: Crewman | null): number =>
    attack.bonus === null
      ? 1 - d20Chance(victim?.bonuses[attack.save] ?? 0, dcAgainst(use, victim) ?? 0)
      : d20Chance(sum(toHit(context, use, victim, 0)), defenceOf(context, use, victim).defence);
  const isRolled = attack.bonus !== null || (attack.dc !== null && marks.at !== "hull");
  return {
    chance: isRolled ? sumBy(victims, chanceAgainst) / victims.length : null,
    caught: numberCaught(attack, marks.deck, standing(context.battle, hero, marks).flat().length),
  };
}

/** Guesses at an enemy whose figures are not known. */
const TYPICAL = { defence: 13, failedSaves: 0.6, hitPoints: 8, onDeckPerTon: 0.6 };
/** In hull points: what it is worth to fell a hand, and to start a fire. */
const WORTH = { hand: 0.3, fire: 0.5 };

/** An attack's worth in hull points, from nothing but what anyone could see. */
export function typicalWorth(context: ShipContext, use: Use): number {
  const { attack, marks, count } = use;
  const { deck } = marks;
  const saved =
    attack.dc === null ? 1 : TYPICAL.failedSaves + (1 - TYPICAL.failedSaves) * AFTER_SAVE[attack.onSave];
  const hits = count * (attack.bonus === null ? 1 : d20Chance(bonusOf(context, use), TYPICAL.defence));
  const damage = meanDamage(use.damage) * saved;
  const caught =
    marks.at === "hull" ? 0 : numberCaught(attack, deck, Math.ceil(TYPICAL.onDeckPerTon * deck.tons));
  const onCrew = WORTH.hand * hits * caught * Math.min(1, damage / TYPICAL.hitPoints);
  const type = damageTypeOf(attack);
  if ((marks.at !== "hull" && !fillsArea(attack)) || !harmsHull(deck, type)) return onCrew;
  // What falls short of a whole hull point is lost, which is nearly half a point on average.
  const points = Math.max((hits * damage) / 40, (hits * damage - 4.5) / 10);
  return onCrew + points + (type === "fire" && points >= 1 ? WORTH.fire : 0);
}
