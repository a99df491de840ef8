// The enemy forces that can be made from some stock vessels, and a first guess at how strong each is.
import { sortBy, sumBy, uniqBy } from "es-toolkit";
import type { Dice } from "../../engine/dice/dice.ts";
import type { EncounterRules } from "../../engine/encounter-rules.ts";
import type { BattleContext, Ruleset } from "../../engine/ruleset.ts";
import { sailorsOf, type Vessel } from "../../engine/state/vessel.ts";
import { AUTOPILOTS } from "../../rulesets/autopilots.ts";
import { freeName } from "../../ui/names.ts";

export const ENEMY_KINDS = ["any", "single", "pack", "creatures"] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

export interface Force {
  /** Its leader is first. */
  vessels: Vessel[];
  /** Null leaves each its own. */
  grade: string | null;
  /** The logarithm of its guessed strength. The forecast has the last word. */
  weight: number;
}

export const MOST_VESSELS = 6;
const MOST_ESCORTS = 2;
const ESCORT_SORTS = 4;
const LEAST_IN_PACK = 3;
const LEAST_STRENGTH = 0.1;

export function encountersOf({ id }: Ruleset): EncounterRules | undefined {
  return AUTOPILOTS.of({ ruleset: id }).encounters;
}

function isCreature(rules: Ruleset, vessel: Vessel): boolean {
  return encountersOf(rules)?.isCreature(vessel) ?? false;
}

function withGrade(rules: Ruleset, vessel: Vessel, grade: string | null): Vessel {
  const encounters = encountersOf(rules);
  return grade !== null && encounters?.isGraded(vessel) ? encounters.withGrade(vessel, grade) : vessel;
}

/** A guess at its worth in a battle, as a figure that adds up over a fleet. */
export function strengthOf(context: BattleContext, vessel: Vessel): number {
  const { battle, rules } = context;
  const { strength } = rules.vessel.status(battle, vessel);
  const guess = encountersOf(rules)?.strength(context, vessel);
  return Math.max(LEAST_STRENGTH, guess ?? Math.sqrt(Object.keys(vessel.weapons).length * strength));
}

/** The armed vessels of the kind that is asked for. */
export function candidates(rules: Ruleset, stock: readonly Vessel[], enemy: EnemyKind): Vessel[] {
  return stock.filter((vessel) => {
    const peaceful = Object.keys(vessel.weapons).length === 0 || encountersOf(rules)?.isPeaceful(vessel);
    return (
      !peaceful &&
      !rules.vessel.isLost(vessel) &&
      (enemy === "any" || isCreature(rules, vessel) === (enemy === "creatures"))
    );
  });
}

/** The vessels that these people sail, in any letter case. With no name, it is all of them. */
export function sailedBy(stock: readonly Vessel[], sailors: string): readonly Vessel[] {
  const isWanted = (name: string): boolean => name.toLowerCase() === sailors.toLowerCase();
  return sailors ? stock.filter((vessel) => sailorsOf(vessel).some(isWanted)) : stock;
}

/** Everyone who sails one of these vessels, in alphabetical order. */
export function sailorsAmong(stock: readonly Vessel[]): string[] {
  const names = uniqBy(
    stock.flatMap((vessel) => sailorsOf(vessel)),
    (name) => name.toLowerCase(),
  );
  return names.sort((a, b) => a.localeCompare(b, "en"));
}

/** A few sorts of weaker vessel that may sail with a leader. The dice pick them, from its own people's vessels first. */
function escortsOf(rules: Ruleset, leader: Vessel, weaker: readonly Vessel[], dice: Dice): Vessel[] {
  const people = sailorsOf(leader);
  const ranked = weaker
    .filter((other) => isCreature(rules, other) === isCreature(rules, leader))
    .map((escort) => ({
      escort,
      isStranger: Number(!sailorsOf(escort).some((name) => people.includes(name))),
      roll: dice(100, "choice"),
    }));
  return sortBy(ranked, ["isStranger", "roll"])
    .slice(0, ESCORT_SORTS)
    .map(({ escort }) => escort);
}

function copies(vessel: Vessel, most: number): Vessel[][] {
  return Array.from({ length: most }, (_, more) => Array<Vessel>(more + 1).fill(vessel));
}

/** The forces to choose among. Each has some vessels of its leader's sort, and perhaps a few of one weaker sort. */
export function forcesFrom(
  context: BattleContext,
  pool: readonly Vessel[],
  enemy: EnemyKind,
  dice: Dice,
): Force[] {
  const { rules } = context;
  const encounters = encountersOf(rules);
  const grades = encounters?.grades ?? [null];
  const measure = (vessel: Vessel): number[] =>
    grades.map((grade) => strengthOf(context, withGrade(rules, vessel, grade)));
  const strengths = new Map(pool.map((vessel) => [vessel, measure(vessel)]));
  const strength = (vessel: Vessel, grade = 0): number => strengths.get(vessel)?.[grade] ?? 0;
  const [least, most] = enemy === "single" ? [1, 1] : [enemy === "pack" ? LEAST_IN_PACK : 1, MOST_VESSELS];
  return pool
    .flatMap((leader) => {
      const weaker = pool.filter((other) => strength(other) < strength(leader));
      const escorts = escortsOf(rules, leader, weaker, dice).flatMap((other) => copies(other, MOST_ESCORTS));
      return copies(leader, most).flatMap((own) => [own, ...escorts.map((others) => [...own, ...others])]);
    })
    .filter(({ length }) => length >= least && length <= most)
    .flatMap((vessels) =>
      (vessels.some((vessel) => encounters?.isGraded(vessel)) ? grades : [null]).map((grade, index) => ({
        vessels,
        grade,
        weight: Math.log(sumBy(vessels, (vessel) => strength(vessel, index))),
      })),
    );
}

/** A force's vessels, each with its own id and its crew's grade. */
export function enemiesOf(
  { vessels, grade }: Force,
  rules: Ruleset,
  side: string,
  taken: readonly string[],
): Vessel[] {
  const used = [...taken];
  return vessels.map((stock, index) => {
    const name =
      vessels.filter((other) => other === stock).length > 1
        ? freeName(stock.name, [stock.name, ...used], 1)
        : freeName(stock.name, used);
    const id = freeName(`enemy-${index + 1}`, used);
    used.push(name, id);
    return withGrade(rules, { ...stock, id, name, side }, grade);
  });
}
