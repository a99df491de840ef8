// Which faces a command rolled, and which it was given.
import type { Command } from "../../rulesets/3e/commands.ts";
import type { Outcome } from "../resolve.ts";
import type { Purpose } from "./dice.ts";

type Dice = Outcome["dice"];

/** What a player rolls for their own ship and people. The rest are an enemy's rolls, or the GM's. */
const OWN_PURPOSES: readonly Purpose[] = ["initiative", "attack", "confirmation", "damage", "check"];

/** Which dice players may type by hand. */
export const TYPED_DICE = ["any", "own", "none"] as const;
export type TypedDice = (typeof TYPED_DICE)[number];

export function mayType(allowed: TypedDice, purpose: Purpose): boolean {
  return allowed === "any" || (allowed === "own" && OWN_PURPOSES.includes(purpose));
}

/** The command with every face that it rolled, so that it gives the same result again. */
export function asRolled(command: Command, rolled: Dice): Command {
  const dice: Command["dice"] = {};
  for (const { purpose, face } of rolled) (dice[purpose] ??= []).push(face);
  return { ...command, dice };
}

/** The dice that fell as `given` says. */
export function diceAsGiven(given: Command["dice"], rolled: Dice): Dice {
  const seen = new Map<Purpose, number>();
  return rolled.filter(({ purpose, face }) => {
    const index = seen.get(purpose) ?? 0;
    seen.set(purpose, index + 1);
    return given?.[purpose]?.[index] === face;
  });
}
