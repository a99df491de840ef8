// The enemy forces that can be made from some stock vessels, and a first guess at how strong each is.
import { sumBy } from "es-toolkit";
import type { EncounterRules } from "../../engine/encounter-rules.ts";
import type { BattleContext, Ruleset } from "../../engine/ruleset.ts";
import type { Vessel } from "../../engine/state/vessel.ts";
import { RULESETS } from "../../rulesets/index.ts";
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
const LEAST_IN_PACK = 3;

export function encountersOf({ id }: Ruleset): EncounterRules | undefined {
  return RULESETS.get(id).encounters;
}

function isCreature(rules: Ruleset, vessel: Vessel): boolean {
  return encountersOf(rules)?.isCreature(vessel) ?? false;
}

/** What it can deal and take, as a figure that adds up over a fleet. */
export function strengthOf({ battle, rules }: BattleContext, vessel: Vessel): number {
  const deals = encountersOf(rules)?.firepower(rules, vessel) ?? Object.keys(vessel.weapons).length;
  return Math.sqrt(Math.max(0.1, deals) * Math.max(1, rules.vessel.status(battle, vessel).strength));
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

/** Every force that one vessel can lead: some of its own sort, and perhaps a few of one weaker sort. */
export function forcesLedBy(
  context: BattleContext,
  leader: Vessel,
  pool: readonly Vessel[],
  enemy: EnemyKind,
): Force[] {
  const { rules } = context;
  const strengths = new Map(pool.map((vessel) => [vessel, strengthOf(context, vessel)]));
  const strength = (vessel: Vessel): number => strengths.get(vessel) ?? 0;
  const weaker = pool.filter(
    (other) => strength(other) < strength(leader) && isCreature(rules, other) === isCreature(rules, leader),
  );
  const copies = (vessel: Vessel, most: number): Vessel[][] =>
    Array.from({ length: most }, (_, more) => Array<Vessel>(more + 1).fill(vessel));
  const escorts = [[], ...weaker.flatMap((other) => copies(other, MOST_ESCORTS))];
  const [least, most] = enemy === "single" ? [1, 1] : [enemy === "pack" ? LEAST_IN_PACK : 1, MOST_VESSELS];
  const grades = encountersOf(rules)?.grades;
  return copies(leader, most)
    .flatMap((own) => escorts.map((others) => [...own, ...others]))
    .filter(({ length }) => length >= least && length <= most)
    .flatMap((vessels) => {
      const weight = Math.log(sumBy(vessels, (vessel) => strength(vessel)));
      const graded: [string | null, number][] = grades ? Object.entries(grades) : [[null, 0]];
      return graded.map(([grade, more]) => ({ vessels, grade, weight: weight + more }));
    });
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
    const vessel = { ...stock, id, name, side };
    return grade === null ? vessel : (encountersOf(rules)?.withGrade(vessel, grade) ?? vessel);
  });
}
