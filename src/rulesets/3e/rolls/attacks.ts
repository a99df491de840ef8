import { diceOf, record } from "../../../engine/context.ts";
import { type D20, type Modifier, rollD20, succeeds, sum } from "../../../engine/dice/d20.ts";
import { rollFormula } from "../../../engine/dice/formula.ts";
import { type EventDetails, vesselRef } from "../../../engine/events.ts";
import type { Assault, LineOfFire, ShipCommandContext, ShipContext, ShipRules } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { modifiersFor } from "./modifiers.ts";

export interface AttackRoll {
  modifiers: Modifier[];
  roll: D20;
  defence: number;
  /** What the defence is called, and what it is made of if that is more than one figure. */
  guard: ShipRules["guard"];
  defences: Modifier[];
  hit: boolean;
  /** The second roll, made on a threat. */
  confirmation: D20 | null;
  critical: boolean;
}

export type Defence = Pick<AttackRoll, "defence" | "guard" | "defences">;

/** What a ship's defence is made of. */
export function defencesOf(context: ShipContext, ship: Ship, assault?: Assault): Modifier[] {
  const base = context.rules.defence(context.battle, ship, assault);
  return modifiersFor(context, ship, { kind: "defence", base, line: assault?.line });
}

/** What a ship's defence is called. A monster has an AC under any rules. */
export function guardOf(
  { rules }: Pick<ShipContext, "rules">,
  { monster }: Partial<Ship>,
): ShipRules["guard"] {
  return monster ? "armourClass" : rules.guard;
}

export function hullDefence(context: ShipContext, target: Ship, assault?: Assault): Defence {
  const guard = guardOf(context, target);
  const defences = defencesOf(context, target, assault);
  return { defence: sum(defences), guard, defences: defences.length > 1 ? defences : [] };
}

/** The defence of someone aboard the ship who has this armour class. */
export function personalDefence(
  context: ShipContext,
  aboard: Ship,
  armourClass: number,
  line: LineOfFire,
): Defence {
  const base = [{ label: "baseArmourClass", value: armourClass }];
  const defences = modifiersFor(context, aboard, { kind: "armourClass", base, line });
  return { defence: sum(defences), guard: "armourClass", defences: defences.length > 1 ? defences : [] };
}

export interface Attack extends Defence {
  modifiers: Modifier[];
  threat: number | null;
  confirms: boolean;
}

/** Rolls and records an attack. Only a hit can threaten, and any confirmation has the same modifiers. */
export function rollAttack(
  context: ShipCommandContext,
  ship: Ship,
  target: Ship,
  { modifiers, defence, guard, defences, threat, confirms }: Attack,
): AttackRoll {
  const dice = diceOf(context, ship);
  const roll = rollD20(sum(modifiers), dice, "attack");
  const hit = succeeds(roll, defence);
  const threatens = hit && threat !== null && roll.face >= threat;
  const confirmation = threatens && confirms ? rollD20(sum(modifiers), dice, "confirmation") : null;
  const critical = confirmation ? succeeds(confirmation, defence) : threatens;
  const attack = {
    target: vesselRef(target),
    modifiers,
    roll,
    defence,
    guard,
    defences,
    hit,
    confirmation,
    critical,
  };
  record(context, "attack", ship, attack);
  return attack;
}

interface Damage {
  unit: EventDetails["damage"]["unit"];
  formula: string;
  modifiers?: Modifier[];
  times?: number;
  /** The attacker, whose crew roll it. A hazard has none. */
  by?: Ship | null;
}

/** Rolls and records damage. Multiplied damage is rolled that many times, each with its bonuses. */
export function rollDamage(
  context: ShipCommandContext,
  target: Ship,
  { unit, formula, modifiers = [], times = 1, by }: Damage,
): number {
  const dice = by ? diceOf(context, by) : context.dice;
  const rolls = Array.from({ length: times }, () => rollFormula(formula, dice, "damage"));
  const total = Math.max(
    0,
    rolls.reduce((all, roll) => all + roll.total + sum(modifiers), 0),
  );
  record(context, "damage", target, { unit, rolls, modifiers, total });
  return total;
}
