import { choose } from "../../../engine/dice/dice.ts";
import { rollFormula } from "../../../engine/dice/formula.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import type { CriticalTable } from "../../../engine/state/critical-table.ts";
import { everyoneAboard, everyoneAtRisk, exposedCrew, helmsman, presentAt } from "../crew/posts.ts";
import { thoseWhoFail } from "../rolls/checks.ts";
import { type ConditionKind, CONDITIONS, type KindWith } from "../state/conditions.ts";
import { can } from "../state/lookup.ts";
import type { Crewman, ShipCommandContext } from "../state/ship-rules.ts";
import { CONDITION_KINDS, type Ship } from "../state/ship.ts";
import { duration, inflict, workingWeapons } from "./conditions.ts";
import { casualty, type DamageSource, knockOffFeet, perilCheck, stunHelmsman } from "./effects.ts";

interface CriticalRule {
  /** How many times the hit's damage is rolled, and the hull points that are lost on top of it. */
  multiple?: number;
  extraHull?: number;
  /** False if the ship has nothing for it to strike, so that the next row of the table applies. */
  canApply?(battle: Battle, ship: Ship): boolean;
  apply?(context: ShipCommandContext, ship: Ship, source: DamageSource): void;
}

function casualtyAmong(crewOf: (battle: Battle, ship: Ship) => Crewman[]): CriticalRule {
  return {
    canApply: (battle, ship) => crewOf(battle, ship).length > 0,
    apply: (context, ship, source) => casualty(context, ship, crewOf(context.battle, ship), source),
  };
}

/** The effect that leaves a condition, as its entry in the table of conditions describes it. */
function lasting(kind: ConditionKind): CriticalRule {
  const { critical: { turns, days } = {}, knocksDown, subject: tiedTo } = CONDITIONS[kind];
  return {
    canApply: (battle, ship) =>
      tiedTo === "weapon"
        ? workingWeapons(ship).length > 0
        : tiedTo !== "helmsman" || !!helmsman(battle, ship),
    apply(context, ship, source) {
      const { battle, dice } = context;
      if (knocksDown) return knockOffFeet(context, ship, everyoneAboard(battle, ship), kind, source);
      let subject = tiedTo === "weapon" ? (choose(workingWeapons(ship), dice) ?? null) : null;
      if (tiedTo === "helmsman") {
        const atHelm = presentAt(battle, ship, "helm").slice(0, 1);
        const [victim] = thoseWhoFail(context, ship, atHelm, perilCheck(context, ship, "shock", source));
        if (!victim) return;
        subject = stunHelmsman(ship, victim);
      }
      const formula = turns ?? days;
      const roll = formula ? rollFormula(formula, dice, "duration") : null;
      const lasts = turns ? duration(context, roll?.total) : duration(context, undefined, roll?.total);
      inflict(context, ship, { kind, cause: source.name, subject, ...lasts }, roll);
    },
  };
}

/** The effects that are over at once. Those that last are the conditions that are marked `critical`. */
const INSTANT_EFFECTS = {
  double: { multiple: 2 },
  triple: { multiple: 3 },
  "lose-five": { extraHull: 5 },
  "lose-ten": { extraHull: 10 },
  "deck-casualty": casualtyAmong(exposedCrew),
  "interior-casualty": casualtyAmong(everyoneAtRisk),
} satisfies Record<string, CriticalRule>;

export type CriticalEffect = keyof typeof INSTANT_EFFECTS | KindWith<{ critical: object }>;

const CRITICALS = new Map<string | null, CriticalRule>([
  ...Object.entries(INSTANT_EFFECTS),
  ...CONDITION_KINDS.filter((kind) => CONDITIONS[kind].critical).map(
    (kind) => [kind, lasting(kind)] as const,
  ),
]);

export const CRITICAL_EFFECTS = [...CRITICALS.keys()] as CriticalEffect[];

export function damageMultiple(effect: CriticalEffect | null): number {
  return CRITICALS.get(effect)?.multiple ?? 1;
}

export function extraHullLoss(effect: CriticalEffect | null): number {
  return CRITICALS.get(effect)?.extraHull ?? 0;
}

export function canSuffer(battle: Battle, ship: Ship, effect: CriticalEffect | null): boolean {
  return CRITICALS.get(effect)?.canApply?.(battle, ship) ?? true;
}

/** Applies an effect, except for any damage that it adds, which the caller deals. */
export function suffer(
  context: ShipCommandContext,
  ship: Ship,
  effect: CriticalEffect | null,
  source: DamageSource,
): void {
  if (can(ship, "takeCriticals")) CRITICALS.get(effect)?.apply?.(context, ship, source);
}

const BASE_ROWS: CriticalEffect[] = [
  "double",
  "deck-casualty",
  "interior-casualty",
  "shaken",
  "weapon-damaged",
  "deck-casualty",
  "holed",
  "maneuver-loss",
  "triple",
  "shaken",
  "fire",
  "speed-loss",
  "deck-casualty",
  "weapon-damaged",
  "shaken",
  "holed",
  "maneuver-loss",
  "triple",
  "speed-loss",
  "shock",
];

export const BASE_CRITICALS: CriticalTable<CriticalEffect> = {
  formula: "1d20",
  rows: BASE_ROWS.map((effect, index) => ({ upTo: index + 1, effect, text: "" })),
};

export const BASE_SAVES = {
  casualty: { test: "reflex", dc: 14 },
  shaken: { test: "dexterity", dc: 14 },
  shock: { test: "will", dc: 16 },
  "greek-fire": { test: "reflex", dc: 13 },
  swept: { test: "dexterity", dc: 12 },
} as const;
