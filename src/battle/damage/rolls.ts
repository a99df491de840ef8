import { type Modifier, rollD20, succeeds, sum } from "../../rules/d20.ts";
import { rollFormula } from "../../rules/formula.ts";
import { type AttackRoll, type EventDetails, shipRef } from "../events.ts";
import { type Play, record } from "../play.ts";
import type { Ship } from "../state/ship.ts";

interface Attack {
  modifiers: Modifier[];
  defence: number;
  threat: number | null;
}

/** A threat must hit, and is confirmed by a second roll with the same modifiers. */
export function rollAttack(
  play: Play,
  ship: Ship,
  target: Ship,
  { modifiers, defence, threat }: Attack,
): AttackRoll {
  const roll = rollD20(sum(modifiers), play.dice, "attack");
  const hit = succeeds(roll, defence);
  const threatens = hit && threat !== null && roll.face >= threat;
  const confirmation = threatens ? rollD20(sum(modifiers), play.dice, "confirmation") : null;
  const critical = confirmation !== null && succeeds(confirmation, defence);
  const attack = { modifiers, roll, defence, hit, confirmation, critical };
  record(play, "attack", ship, { ...attack, target: shipRef(target) });
  return attack;
}

interface Damage {
  unit: EventDetails["damage"]["unit"];
  formula: string;
  modifiers?: Modifier[];
  times?: number;
}

/** A multiple is that many fresh rolls, each with its bonuses. */
export function rollDamage(
  play: Play,
  target: Ship,
  { unit, formula, modifiers = [], times = 1 }: Damage,
): number {
  const rolls = Array.from({ length: times }, () => rollFormula(formula, play.dice, "damage"));
  const total = Math.max(
    0,
    rolls.reduce((all, roll) => all + roll.total + sum(modifiers), 0),
  );
  record(play, "damage", target, { unit, rolls, modifiers, total });
  return total;
}
