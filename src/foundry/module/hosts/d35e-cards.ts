// Reads what one of D35E's damage cards deals, from the arguments that it gives to `applyDamage`.
import { valueAt } from "../../../engine/plain-data.ts";
import type { TypedDamage } from "../../../rulesets/3e/crew/casualties.ts";
import { damageTypeOf } from "../actions/adapter.ts";

/** The place of each argument. */
export const ARGUMENT = {
  event: 0,
  attack: 1,
  confirmation: 2,
  naturalAttack: 3,
  naturalConfirmation: 4,
  fumble: 5,
  fumbledConfirmation: 6,
  damage: 7,
  normalDamage: 8,
  nonlethal: 12,
  simple: 13,
  actor: 14,
} as const;

const HEALING: unknown[] = ["damage-healing", "damage-repair", "energy-positive"];

/** The attack roll of a card that needs none. */
const CANNOT_MISS = -1337;

export interface CardDamage {
  /** One that is less than 0 is healing. */
  parts: TypedDamage[];
  isNonlethal: boolean;
}

/** A click with Shift held skips the host's checks against AC. */
function isUnchecked(args: readonly unknown[]): boolean {
  return !!valueAt(args[ARGUMENT.event], ["shiftKey"]);
}

function isHit(args: readonly unknown[], armourClass: number): boolean {
  const roll = Number(args[ARGUMENT.attack] ?? CANNOT_MISS);
  const isSure = roll === CANNOT_MISS || !!args[ARGUMENT.naturalAttack] || isUnchecked(args);
  return !!args[ARGUMENT.simple] || (!args[ARGUMENT.fumble] && (isSure || roll >= armourClass));
}

function isConfirmed(args: readonly unknown[], armourClass: number): boolean {
  const roll = Number(args[ARGUMENT.confirmation]) || 0;
  const hits =
    !!args[ARGUMENT.naturalConfirmation] || (roll > 0 && (isUnchecked(args) || roll >= armourClass));
  return hits && !args[ARGUMENT.fumbledConfirmation];
}

/**
 * Null for a miss. A card gives a number, or a list of rolls by type of damage.
 * Only a critical has a second list, for a plain hit.
 */
export function cardDamage(args: readonly unknown[], armourClass: number): CardDamage | null {
  if (!isHit(args, armourClass)) return null;
  const normal = args[ARGUMENT.normalDamage];
  const isPlainHit = Array.isArray(normal) && normal.length > 0 && !isConfirmed(args, armourClass);
  const damage = isPlainHit ? normal : args[ARGUMENT.damage];
  const rolls: unknown[] = Array.isArray(damage) ? damage : [{ roll: { total: damage } }];
  const typeOf = (roll: unknown): unknown => valueAt(roll, ["damageTypeUid"]);
  const share = valueAt(args[ARGUMENT.event], ["applyHalf"]) ? 0.5 : 1;
  return {
    parts: rolls.map((roll) => ({
      type: damageTypeOf(typeOf(roll)),
      total:
        (Number(valueAt(roll, ["roll", "total"])) || 0) * (HEALING.includes(typeOf(roll)) ? -share : share),
    })),
    isNonlethal: !!args[ARGUMENT.nonlethal] || rolls.some((roll) => typeOf(roll) === "damage-nonlethal"),
  };
}
