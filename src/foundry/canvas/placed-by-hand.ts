// Keeps a battle right when a token is placed by hand. That is no command, so no rule runs for it.
import type { ShipCombatState } from "../../rulesets/3e/state/combat-state.ts";
import { flagOf, withFlags } from "../host.ts";
import { isReferee } from "../referee/election.ts";
import { send } from "../referee/send.ts";
import { combatStateOf } from "../store/battle-documents.ts";
import { headingAt, hexesOffMap, rotationFor } from "../store/placement.ts";
import { isRuled, RULED } from "../store/ruled.ts";
import { isShipOnHexes } from "./steering.ts";

/** Reveals any unseen ship that a placed token has brought into sight. */
function checkSightings(token: TokenDocument.Implementation, changes: object, operation: object): void {
  const placed = ["x", "y", "rotation"].some((key) => key in changes);
  if (!placed || isRuled(operation) || !isReferee() || !isShipOnHexes(token)) return;
  for (const combat of game.combats) {
    if (!combat.combatants.some((combatant) => combatant.token === token)) continue;
    const hasUnseen = combat.combatants.some(
      (one) => combatStateOf<ShipCombatState>(one).unseenBy.length > 0,
    );
    // A refusal is not shown: the GM gave no order, and the ruleset may have been changed to one with no sightings.
    if (hasUnseen) void send({ type: "reveal", ships: [] }, combat);
  }
}

function squared(token: TokenDocument.Implementation): number {
  return rotationFor(token, headingAt(token, token._source.rotation));
}

function squareUp(scene: Scene.Implementation): void {
  const askew = scene.tokens.filter(
    (token) => token.isOwner && isShipOnHexes(token) && squared(token) !== token._source.rotation,
  );
  const updates = askew.map((token) => ({ _id: token.id, rotation: squared(token) }));
  if (updates.length > 0) void scene.updateEmbeddedDocuments("Token", updates, { ...RULED } as never);
}

export function watchPlacing(): void {
  // Turns bows back to hex sides when a token is placed, or when the grid or the art changes under it.
  Hooks.on("preCreateToken", (token) => {
    if (isShipOnHexes(token)) token.updateSource({ rotation: squared(token) });
  });
  Hooks.on("updateScene", (scene, changes, _options, userId) => {
    if (userId === game.user.id && "grid" in changes) squareUp(scene);
  });
  Hooks.on("updateActor", (_actor, changes, _options, userId) => {
    if (userId === game.user.id && "artRotation" in (changes.system ?? {})) game.scenes.forEach(squareUp);
  });

  Hooks.on("updateToken", checkSightings);

  // Puts a ship that was beyond the canvas's edge back on the map. This waits for the move, since a drag may be vetoed.
  Hooks.on("updateToken", (token, changes, _operation, userId) => {
    const moved = userId === game.user.id && ("x" in changes || "y" in changes);
    // Left in place, the flag would count again if the token came back to the hex that it waited in.
    if (moved && flagOf(token, "offMap") && hexesOffMap(token) === 0)
      void token.update(withFlags({ offMap: null }), { ...RULED } as never);
  });
}
