import type { GalleonActor } from "../state/actors.ts";

/** Puts a galleon in the tracker with no need of a token or a scene, and opens a Combat if there is none. */
export async function joinBattle(actor: GalleonActor): Promise<void> {
  const { token } = actor;
  const combat = game.combat ?? (await Combat.implementation.create({ active: true }));
  const place = token && { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden };
  await combat?.createEmbeddedDocuments("Combatant", [{ actorId: actor.id, ...place }]);
}
