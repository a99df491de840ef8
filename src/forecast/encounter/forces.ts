// The enemy forces that can be made from some stock vessels, and a first guess at how strong each is.
import { meanDamage } from "../../engine/dice/chances.ts";
import type { BattleContext, Ruleset } from "../../engine/ruleset.ts";
import type { Vessel } from "../../engine/state/vessel.ts";
import { hasStrikingRam } from "../../rulesets/3e/autopilot/enemy-estimate.ts";
import { CREW_GRADES, type CrewGrade } from "../../rulesets/3e/state/constants.ts";
import type { ShipRules } from "../../rulesets/3e/state/ship-rules.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { SHIP } from "../../rulesets/3e/vessel.ts";
import { freeName } from "../../ui/names.ts";

export const ENEMY_KINDS = ["any", "single", "pack", "creatures"] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

export interface Force {
  /** Its leader is first. */
  vessels: Vessel[];
  /** Null leaves each its own. */
  grade: CrewGrade | null;
  /** The logarithm of its guessed strength. The forecast has the last word. */
  weight: number;
}

export const MOST_VESSELS = 6;
const MOST_ESCORTS = 2;
const LEAST_IN_PACK = 3;
const GRADE_WEIGHT: Record<CrewGrade, number> = { green: -0.1, average: 0, trained: 0.1, crack: 0.2 };

/** In hull points a turn: what a ram is guessed to be worth for each ten tons, and a boarder. */
const RAM_WORTH = 0.25;
const BOARDER_WORTH = 0.04;

function isHexShip(rules: Ruleset, _vessel: Vessel): _vessel is Ship {
  return rules.vessel === SHIP;
}

function isCreature(rules: Ruleset, vessel: Vessel): boolean {
  return isHexShip(rules, vessel) && vessel.creature;
}

function firepower(rules: ShipRules, ship: Ship): number {
  const profiles = Object.values(ship.weapons).flatMap((weapon) => rules.profileOf(weapon) ?? []);
  const guns = profiles.reduce((all, { hull, loading }) => all + meanDamage(hull) / (loading + 1), 0);
  return (
    guns +
    (hasStrikingRam(ship) ? (RAM_WORTH * ship.tons) / 10 : 0) +
    BOARDER_WORTH * (ship.posts.deck?.hands ?? 0)
  );
}

/** What it can deal and take, as a figure that adds up over a fleet. */
export function strengthOf({ battle, rules }: BattleContext, vessel: Vessel): number {
  const deals = isHexShip(rules, vessel)
    ? firepower(rules as ShipRules, vessel)
    : Object.keys(vessel.weapons).length;
  return Math.sqrt(Math.max(0.1, deals) * Math.max(1, rules.vessel.status(battle, vessel).strength));
}

/** The armed vessels of the kind that is asked for. */
export function candidates(rules: Ruleset, stock: readonly Vessel[], enemy: EnemyKind): Vessel[] {
  return stock.filter((vessel) => {
    const peaceful =
      Object.keys(vessel.weapons).length === 0 || (isHexShip(rules, vessel) && vessel.nonCombatant);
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
  const grades = isHexShip(rules, leader) ? CREW_GRADES : [null];
  return copies(leader, most)
    .flatMap((own) => escorts.map((others) => [...own, ...others]))
    .filter(({ length }) => length >= least && length <= most)
    .flatMap((vessels) => {
      const weight = Math.log(vessels.reduce((all, vessel) => all + strength(vessel), 0));
      return grades.map((grade) => ({ vessels, grade, weight: weight + (grade ? GRADE_WEIGHT[grade] : 0) }));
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
    return isHexShip(rules, vessel) && grade ? { ...vessel, hands: { ...vessel.hands, grade } } : vessel;
  });
}
