// Reads what one of D35E's damage cards deals, from the arguments that it gives to `applyDamage`.
import { sumBy } from "es-toolkit";
import { valueAt } from "../../../engine/plain-data.ts";

/** The place of each argument. */
export const ARGUMENT = {
  event: 0,
  confirmation: 2,
  naturalConfirmation: 4,
  fumble: 5,
  fumbledConfirmation: 6,
  damage: 7,
  normalDamage: 8,
  nonlethal: 12,
  actor: 14,
} as const;

const HEALING: unknown[] = ["damage-healing", "damage-repair", "energy-positive"];

export interface CardDamage {
  /** Less than 0 is healing. */
  amount: number;
  isNonlethal: boolean;
}

function isConfirmed(args: readonly unknown[], armourClass: number): boolean {
  const roll = Number(args[ARGUMENT.confirmation]) || 0;
  // A click with Shift held skips the host's checks against AC.
  const isUnchecked = !!valueAt(args[ARGUMENT.event], ["shiftKey"]);
  const hits = !!args[ARGUMENT.naturalConfirmation] || (roll > 0 && (isUnchecked || roll >= armourClass));
  return hits && !args[ARGUMENT.fumbledConfirmation];
}

/** A card gives a number, or a list of rolls by type of damage. Only a critical has a second list, for a plain hit. */
export function cardDamage(args: readonly unknown[], armourClass: number): CardDamage {
  if (args[ARGUMENT.fumble]) return { amount: 0, isNonlethal: false };
  const normal = args[ARGUMENT.normalDamage];
  const isPlainHit = Array.isArray(normal) && normal.length > 0 && !isConfirmed(args, armourClass);
  const damage = isPlainHit ? normal : args[ARGUMENT.damage];
  const parts: unknown[] = Array.isArray(damage) ? damage : [{ roll: { total: damage } }];
  const typeOf = (part: unknown): unknown => valueAt(part, ["damageTypeUid"]);
  const total = sumBy(
    parts,
    (part) => (Number(valueAt(part, ["roll", "total"])) || 0) * (HEALING.includes(typeOf(part)) ? -1 : 1),
  );
  return {
    amount: valueAt(args[ARGUMENT.event], ["applyHalf"]) ? Math.trunc(total / 2) : total,
    isNonlethal: !!args[ARGUMENT.nonlethal] || parts.some((part) => typeOf(part) === "damage-nonlethal"),
  };
}
