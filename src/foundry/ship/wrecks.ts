// A wreck whose hull is raised by hand, on its sheet, its token's bar or by a macro, rejoins the battle.
// One that is repaired after its battle loses its skull, which would keep it out of the next.
import type { ShipCombatState } from "../../rulesets/3e/state/combat-state.ts";
import { isWrecked } from "../../rulesets/3e/state/lookup.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { isShip, vesselOf } from "../store/actors.ts";
import { combatantOf, combatOf, combatStateOf } from "../store/battle-documents.ts";
import { clearDefeatedStatus } from "../store/defeated.ts";
import { isRuled } from "../store/ruled.ts";

/** Tells every client which of the updated Actors were wrecks before. */
interface Raising {
  wildspaceWrecks?: string[];
}

function isWreck(actor: Actor.Implementation): boolean {
  return isShip(actor) && isWrecked(vesselOf<Ship>(actor));
}

/** A ship that has surrendered stays out. */
async function rejoin(actor: Actor.Implementation): Promise<void> {
  for (const combat of game.combats) {
    const combatant = combatantOf(combat, actor.uuid);
    if (!combatant?.isDefeated) continue;
    if (combatStateOf<ShipCombatState>(combatant).surrendered) return;
    await combatant.update({ defeated: false });
  }
  await clearDefeatedStatus(actor);
}

export function watchWrecks(): void {
  Hooks.on("preUpdateActor", (actor, _changes, options) => {
    // In a battle, the command that repairs a wreck also revives it.
    const isLeftToRules = isRuled(options) && combatOf(actor.uuid) !== undefined;
    if (!isLeftToRules && isWreck(actor)) ((options as Raising).wildspaceWrecks ??= []).push(actor.uuid);
  });
  Hooks.on("updateActor", (actor, _changes, options, userId) => {
    const wasWreck = (options as Raising).wildspaceWrecks?.includes(actor.uuid);
    const acts = (game.users.activeGM?.id ?? userId) === game.user.id;
    if (wasWreck && acts && !isWreck(actor)) void rejoin(actor);
  });
}
