// What a use of someone's attack or spell costs: a spell slot, or one of its own uses.
import { countBy, sumBy } from "es-toolkit";
import { isFormula, parseFormula } from "../../../engine/dice/formula.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import type { Person, PersonalAttack, Slots } from "../../../engine/state/person.ts";
import type { Viewer } from "../../../engine/viewer.ts";

export interface Price {
  /** The key of the slots from which one is spent. */
  slot: string | null;
  /** The level at which a spell is cast. */
  level: number | null;
  /** How many of the attack's own uses are spent. */
  uses: number;
}

export function needsSlot({ spellLevel, uses }: PersonalAttack): boolean {
  return !!spellLevel && uses === null;
}

export function isAmmunition({ uses, maxUses }: PersonalAttack): boolean {
  return uses !== null && maxUses === null;
}

/** The slots that could pay for a spell, lowest first, including those that are used up. */
export function slotsFor(
  { slots }: Pick<Person, "slots">,
  attack: PersonalAttack,
): [key: string, slots: Slots][] {
  if (!needsSlot(attack)) return [];
  return Object.entries(slots)
    .filter(([, { level, book }]) => level >= (attack.spellLevel ?? 0) && book === attack.book)
    .sort(([, a], [, b]) => a.level - b.level);
}

/**
 * With no `slot` named, the lowest that is left pays. What is `paid` already need not be left, and spends nothing.
 * What a host's character has is spent only by their owner, and not by whoever owns their ship.
 * What anyone else has is spent by their ship's owner too, but not by its commander.
 */
export function priceOf(
  viewer: Viewer,
  { home, person }: { home: { id: string }; person: Person },
  attack: PersonalAttack,
  { slot, paid }: { slot?: string | undefined; paid?: boolean | undefined } = {},
): Price | Refusal {
  const values = { name: person.name, attack: attack.name };
  const maySpend = viewer.owns(person.id) || (!person.hostRolls && viewer.owns(home.id));
  if (!maySpend && (needsSlot(attack) || attack.uses !== null)) return refusal("playerOnly", values);
  if (!needsSlot(attack)) {
    if (attack.uses === 0 && !paid) return refusal("noUsesLeft", values);
    return { slot: null, level: attack.spellLevel, uses: Number(attack.uses !== null && !paid) };
  }
  const serving = slotsFor(person, attack).filter(([key]) => slot === undefined || key === slot);
  const [key, slots] = serving.find(([, { value }]) => value > 0 || paid) ?? [];
  if (key === undefined || !slots)
    return refusal(slot === undefined ? "noSlotLeft" : "notThatSlot", {
      ...values,
      level: attack.spellLevel ?? 0,
    });
  return { slot: paid ? null : key, level: slots.level, uses: 0 };
}

/** The level of a slot that was spent, or else how many uses were, with how many of either are left. */
export interface Spent {
  level: number | null;
  count: number;
  left: number;
}

/** Null if it cost nothing. */
export function spend(person: Person, attack: PersonalAttack, { slot, uses }: Price): Spent | null {
  const slots = slot === null ? undefined : person.slots[slot];
  if (slots) return { level: slots.level, count: 1, left: --slots.value };
  if (attack.uses === null || uses === 0) return null;
  attack.uses -= uses;
  return { level: null, count: uses, left: attack.uses };
}

/** The slot that a host has already taken for a spell, if it took one. Its count is 0, since the rules take none. */
export function spentByHost(person: Person, attack: PersonalAttack, slot: string | undefined): Spent | null {
  const [, slots] = slotsFor(person, attack).find(([key]) => key === slot) ?? [];
  return slots ? { level: slots.level, count: 0, left: slots.value } : null;
}

/** The damage of a spell from a slot that is some levels too high. It grows no further than a formula can. */
export function upcastDamage(attack: PersonalAttack, levels: number): string {
  const [base, extra] = [parseFormula(attack.damage), attack.upcast && parseFormula(attack.upcast)];
  if (!base || !extra || levels < 1) return attack.damage;
  const dice = countBy([...base.dice, ...Array<number[]>(levels).fill(extra.dice).flat()], (sides) => sides);
  const flat = base.flat + levels * extra.flat;
  const terms = [
    ...Object.entries(dice).map(([sides, count]) => `${count}d${sides}`),
    ...(flat ? [flat] : []),
  ];
  const formula = terms.join("+").replace("+-", "-");
  return isFormula(formula) ? formula : upcastDamage(attack, levels - 1);
}

/** How many slots and uses a rest would give back. */
export function restGain({ slots, attacks }: Person): number {
  return (
    sumBy(Object.values(slots), ({ value, max }) => Math.max(0, max - value)) +
    sumBy(Object.values(attacks), ({ uses, maxUses }) => Math.max(0, (maxUses ?? 0) - (uses ?? Infinity)))
  );
}

/** Gives back every slot and every daily use, but no ammunition. */
export function rest({ slots, attacks }: Person): void {
  for (const one of Object.values(slots)) one.value = Math.max(one.value, one.max);
  for (const one of Object.values(attacks))
    if (one.uses !== null) one.uses = Math.max(one.uses, one.maxUses ?? 0);
}
