// Every roll gets its modifiers here, so that no roll has to know which features modify it.
import { type Modifier, situational } from "../../../engine/dice/d20.ts";
import type { Roll, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { spendBoosts } from "./boosts.ts";
import { PROVIDERS } from "./providers.ts";

/** The modifiers of a roll, in the order in which its card lists them. It changes nothing, so previews use it too. */
export function modifiersFor(context: ShipContext, ship: Ship, roll: Roll): Modifier[] {
  const modifiers = roll.base?.slice() ?? [];
  for (const provide of context.rules.baseProviders) provide(context, ship, roll, modifiers);
  context.rules.modifiers?.(context, ship, roll, modifiers);
  for (const provide of PROVIDERS) provide(context, ship, roll, modifiers);
  if (roll.situational) modifiers.push(...situational(roll.situational));
  return modifiers;
}

/** As `modifiersFor`, for a roll that is being made. It uses up the bonuses that last for only one roll. */
export function takeModifiers(context: ShipContext, ship: Ship, roll: Roll): Modifier[] {
  const modifiers = modifiersFor(context, ship, roll);
  spendBoosts(ship, roll);
  return modifiers;
}
