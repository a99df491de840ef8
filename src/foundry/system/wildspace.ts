// The entry of the game system, which owns its world.
import { WildspaceMessage } from "../chat/message.ts";
import { OWN_CREW } from "../crew/own-crew.ts";
import { COMBAT_FIELDS, COMBATANT_FIELDS } from "../data/documents.ts";
import { modelOf, storedOf } from "../data/models.ts";
import { WildspaceActor } from "../documents/actor.ts";
import { type Host, useHost } from "../host.ts";
import { worldRules } from "../settings.ts";
import { setUp } from "../setup.ts";
import { WildspaceCombat } from "../tracker/combat.ts";
import { WildspaceTracker } from "../tracker/tracker.ts";

const ID = "wildspace";

function systemHost(): Host {
  return {
    id: ID,
    channel: `system.${ID}`,
    manifest: game.system,
    typeName: (type) => type,
    packId: (name) => `${ID}.${name}`,
    publish: (api) => Object.assign(game.system, { api }),
    apiPath: "game.system.api",
    turnState: { read: storedOf, update: (system) => ({ system }) },
    crew: OWN_CREW,
  };
}

/** There are no walls in wildspace, and a ship's token has no sight of its own. */
function newScene(scene: Scene.Implementation, data: Scene.CreateData): void {
  if (data.tokenVision === undefined) scene.updateSource({ tokenVision: false }, {});
  const { hexFeet } = worldRules();
  if (hexFeet && data.grid?.distance === undefined) scene.updateSource({ grid: { distance: hexFeet } }, {});
}

Hooks.once("init", () => {
  useHost(systemHost());
  // Every Combat in the world is a battle of ships.
  Object.assign(CONFIG.Combat.dataModels, { base: modelOf(COMBAT_FIELDS) });
  Object.assign(CONFIG.Combatant.dataModels, { base: modelOf(COMBATANT_FIELDS) });
  Object.assign(CONFIG.Combat, { documentClass: WildspaceCombat });
  Object.assign(CONFIG.ui, { combat: WildspaceTracker });
  Object.assign(CONFIG.Actor, { documentClass: WildspaceActor });
  Object.assign(CONFIG.ChatMessage, { documentClass: WildspaceMessage });
  Hooks.on("preCreateScene", newScene);
  setUp();
});
