// The entry of the game system, which owns its world.
import { OWN_CREW } from "../crew/own-crew.ts";
import { COMBAT_FIELDS, COMBATANT_FIELDS } from "../data/documents.ts";
import { modelOf, storedOf } from "../data/models.ts";
import { withCrewChecks } from "../documents/actor.ts";
import { mayJoinBattle } from "../documents/defaults.ts";
import { type Host, useHost } from "../host.ts";
import { worldRules } from "../settings.ts";
import { registerBars, setUp } from "../setup.ts";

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
    turnState: { isBattle: () => true, read: storedOf, update: (system) => ({ system }) },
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
  Object.assign(CONFIG.Actor, { documentClass: withCrewChecks(Actor) });
  registerBars();
  Hooks.on("preCreateCombatant", mayJoinBattle);
  Hooks.on("preCreateScene", newScene);
  setUp();
});
