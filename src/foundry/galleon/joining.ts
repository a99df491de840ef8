import type { GalleonActor } from "../store/actors.ts";
import { combatantOf } from "../store/battle-documents.ts";
import { queueEdit } from "../store/edit.ts";

async function join(actor: GalleonActor): Promise<void> {
  const { token } = actor;
  const combat = game.combat ?? game.combats.active ?? (await Combat.implementation.create({ active: true }));
  if (!combat || combatantOf(combat, actor.uuid)) return;
  const place = token && { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden };
  await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id, ...place }]);
}

/** Puts a galleon in the tracker with no need of a token or a scene, and opens a Combat if there is none. */
export function joinBattle(actor: GalleonActor): Promise<unknown> {
  // Each join waits for the last, or two quick ones would each open a Combat.
  return queueEdit(() => join(actor));
}
