// Initiative by the host's own formula, for someone who has no Combatant yet, and what the host does as a fight begins.
import { rollDie } from "../../dice.ts";
import { host } from "../../host.ts";
import { isGuest } from "../crew/guest-crew.ts";

interface Roller {
  getInitiativeRoll(): { evaluate(options: object): Promise<{ total: number }> };
}

/** A d20 and the bonus. As in pf1 and D35E, a hundredth of the bonus is added to break ties. */
export function plainInitiative(actor: Actor.Implementation): number {
  const bonus = host.crew.read(actor).initiative;
  return Math.round(100 * (rollDie(20) + bonus) + bonus) / 100;
}

/** dnd5e builds the roll on the Actor, with its advantage and the world's rules for ties. */
export async function initiativeOf(actor: Actor.Implementation): Promise<number> {
  if (!isGuest(actor) || !("getInitiativeRoll" in actor)) return plainInitiative(actor);
  return (await (actor as Roller).getInitiativeRoll().evaluate({ allowInteractive: false })).total;
}

interface Recovering {
  recoverCombatUses(periods: string[]): Promise<unknown>;
}

/**
 * A fight's Combat is created in its first round with initiative rolled, so the host and other modules have heard of
 * neither. dnd5e gives features back at both moments, such as a monster's legendary actions.
 */
export async function announceStart(fight: Combat.Implementation): Promise<void> {
  const rows = fight.combatants.filter(({ actor }) => isGuest(actor));
  for (const row of rows)
    if ("recoverCombatUses" in row) await (row as Recovering).recoverCombatUses(["initiative"]);
  if (fight.round === 1 && fight.turn === 0) await fight.startCombat();
}
