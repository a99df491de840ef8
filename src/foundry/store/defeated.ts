// Foundry counts a combatant as defeated by its own flag, or by a status on its Actor that shows as a skull.
// A command sets only the flag, since the status would outlast the battle on a ship that had merely fled.
import { allAccepted } from "./ruled.ts";

/** Takes the skull off a vessel that is revived, if it has one. */
export async function clearDefeatedStatus(actor: Actor.Implementation): Promise<void> {
  const { DEFEATED } = CONFIG.specialStatusEffects;
  if (actor.statuses.has(DEFEATED))
    await allAccepted([actor], actor.toggleStatusEffect(DEFEATED, { active: false }));
}
