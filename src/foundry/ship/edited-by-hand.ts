// Keeps a ship right when its weapons or its hull are edited by hand. A command does this for itself.
import { dismount } from "../../rulesets/3e/campaign/goods.ts";
import { manPost } from "../../rulesets/3e/crew/seating.ts";
import type { ShipCombatState } from "../../rulesets/3e/state/combat-state.ts";
import { isWrecked } from "../../rulesets/3e/state/lookup.ts";
import type { ShipRules } from "../../rulesets/3e/state/ship-rules.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { hasType } from "../host.ts";
import { isShip, vesselOf } from "../store/actors.ts";
import { combatantOf, combatOf, combatStateOf } from "../store/battle-documents.ts";
import { clearDefeatedStatus } from "../store/defeated.ts";
import { isRuled } from "../store/ruled.ts";
import { editShip } from "./actors.ts";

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

function onMountChange(
  item: Item.Implementation,
  options: object,
  userId: string,
  edit: (ship: Ship, postId: string, rules: ShipRules) => void,
): void {
  const { parent, id } = item;
  if (isRuled(options) || userId !== game.user.id || !hasType(item, "weapon") || !id || !isShip(parent))
    return;
  editShip(parent, (ship, rules) => edit(ship, id, rules)).catch(console.error);
}

export function watchShipEdits(): void {
  // Opens and closes a weapon's post with its Item.
  Hooks.on("createItem", (item, options, userId) => onMountChange(item, options, userId, manPost));
  Hooks.on("deleteItem", (item, options, userId) => onMountChange(item, options, userId, dismount));

  // Returns a wreck to its battle when its hull is raised, and removes the skull that would keep it out of the next.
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
