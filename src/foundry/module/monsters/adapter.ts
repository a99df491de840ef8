// What the module must know of a game system, beyond a character's figures, in order to make a creature of its monster.
import { meanDamage } from "../../../engine/dice/chances.ts";
import type { PersonalAttack } from "../../../engine/state/person.ts";

/** An attack as the host's action adapter reads it, with the Item that gives it. */
export interface ItemAttack {
  item: Item.Implementation;
  attack: PersonalAttack;
}

export interface MonsterAttack extends ItemAttack {
  inFullAttack: boolean;
  /** The character rounds from one use to the next, on average. */
  rounds: number;
}

export interface MonsterAdapter {
  /** The host's key for its size, such as `huge`. */
  size(actor: Actor.Implementation): unknown;
  /** In feet, for a way of moving such as `fly`. 0 if it has none. */
  speed(actor: Actor.Implementation, mode: "fly" | "swim" | "walk" | "burrow" | "climb"): number;
  /** Says how often each attack is made, and which are made together. */
  attacks(actor: Actor.Implementation, found: readonly ItemAttack[]): MonsterAttack[];
}

/** The wait for something that can be used only a few times a day. */
const LIMITED_ROUNDS = 10;

/** A breath weapon comes back on a 5 or a 6, or in 1d4 rounds. */
const BREATH_ROUNDS = 3;

export function isBreath({ name }: { name: string }): boolean {
  return /breath/i.test(name);
}

export function usualRounds({ item, attack: { maxUses } }: ItemAttack): number {
  if (isBreath(item)) return BREATH_ROUNDS;
  return maxUses ? LIMITED_ROUNDS : 1;
}

export function meanOf({ attack }: ItemAttack): number {
  return attack.count * meanDamage(attack.damage);
}

/** An Item's description with no markup. It is searched, and never shown. */
export function textOf({ system }: { system: unknown }): string {
  const { description } = system as { description?: { value?: string | null } };
  return (description?.value ?? "").replace(/<[^<>]*>|&\w+;/g, " ");
}
