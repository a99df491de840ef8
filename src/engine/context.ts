import { type BattleEvent, type EventDetails, type ShipRef, shipRef } from "../rulesets/3e/events.ts";
import type { ShipRules } from "../rulesets/3e/ship-rules.ts";
import type { Ship } from "../rulesets/3e/state/ship.ts";
import type { Dice } from "./dice/dice.ts";
import { type Refusal, refuse } from "./refusal.ts";
import type { Battle } from "./state/battle.ts";
import { sees, type Viewer } from "./viewer.ts";

/** A battle under its rules, as someone sees it: all that a question needs. */
export interface BattleContext {
  battle: Battle;
  rules: ShipRules;
  viewer: Viewer;
  /** Present when the GM overrides the rules: the refusals that have been set aside. */
  waived?: Refusal[] | undefined;
}

/** A command being resolved. `battle` is a draft, to be changed in place. */
export interface CommandContext extends BattleContext {
  dice: Dice;
  events: BattleEvent[];
}

/** Marks a refusal as a matter of the rules, which the GM can override, and not of something that cannot be done. */
export function overridable({ waived }: BattleContext, refused: Refusal | null): Refusal | null {
  if (!refused || !waived) return refused;
  waived.push(refused);
  return null;
}

export function record<Type extends keyof EventDetails>(
  context: CommandContext,
  type: Type,
  ship: ShipRef,
  details: EventDetails[Type],
): void {
  context.events.push({ type, ship: shipRef(ship), ...details } as BattleEvent);
}

/** A hidden ship is refused as a missing one, so that the refusal gives nothing away. */
export function shipNamed({ battle, viewer }: BattleContext, id: string): Ship {
  const ship = Object.hasOwn(battle.ships, id) ? battle.ships[id] : undefined;
  return ship && sees(viewer, ship) ? ship : refuse("noSuchShip");
}

export function worldTime({ battle, rules }: BattleContext): number {
  return battle.epoch + battle.order.round * rules.turnSeconds;
}
