import type { BattleFile } from "../../../engine/battle-file.ts";
import type { Command } from "../../../engine/command.ts";
import { valueAt } from "../../../engine/plain-data.ts";
import { RULESETS } from "../../../rulesets/index.ts";
import { explain } from "../../../ui/i18n.ts";
import { host } from "../../host.ts";
import { t } from "../../i18n.ts";
import { send } from "../../referee/send.ts";
import { fieldRegions } from "../../terrain/field.ts";
import type { CatalogDocument } from "../catalog.ts";
import type { DocumentBatch } from "../document-batch.ts";
import { failWith, requireAll } from "../failure.ts";
import { actorIdOf, actorSources, type SampleVessel, sampleVessels, withNewIds } from "./sample-ids.ts";
import { hexesOf, MIDDLE, placeToken, sampleScene } from "./sample-scene.ts";

/** A sample battle, set up in the world and ready to be played on. */
export interface SampleWorld {
  scene: Scene.Implementation;
  combat: Combat.Implementation;
}

export interface SetupOptions {
  /** Tracks the created documents, so that a failed set-up can delete them. */
  batch: DocumentBatch;
  /** Whether the scene goes in the navigation bar. */
  navigation: boolean;
  /** Whether each vessel's token is linked to its Actor. */
  linked: boolean;
  stock: readonly CatalogDocument[];
  /** The UUIDs of the vessels and people that the world already has. They are used as they are. */
  existing?: readonly string[];
}

/** The first side named is the players'. Ships with no place on a map are drawn up abreast. */
function tokensOf(
  scene: Scene.Implementation,
  vessels: SampleVessel[],
  actorLink: boolean,
): Promise<object[]> {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const { q, r } = hexesOf(scene).getCube(MIDDLE);
  const tokenOf = async ({ id, side, hidden, position }: SampleVessel, index: number): Promise<object> => {
    const _id = actorIdOf({ id });
    const actor = game.actors.get(_id) ?? failWith("notCreated", { type: "Actor" });
    const disposition = side === vessels[0]?.side ? FRIENDLY : HOSTILE;
    const token = await actor.getTokenDocument({ hidden, disposition, actorLink }, { parent: scene });
    placeToken(token, position ?? { q: q + 2 * index, r: r - index, heading: 0 });
    return { ...token.toObject(), _id };
  };
  return Promise.all(vessels.map(tokenOf));
}

/** Gives an order as the tracker would, but does not advance world time. */
export async function playUntimed(combat: Combat.Implementation, command: Command): Promise<void> {
  const hook = Hooks.on("preUpdateCombat", (updated, _changes, options) => {
    const { worldTime } = options as { worldTime?: { delta: number } };
    if (updated === combat && worldTime) worldTime.delta = 0;
  });
  const refused = await send(command, combat);
  Hooks.off("preUpdateCombat", hook);
  if (refused) failWith("refused", { command: command.type, reason: explain(t, refused) });
}

export async function setUpSample(
  sample: BattleFile,
  { batch, navigation, linked, stock, existing = [] }: SetupOptions,
): Promise<SampleWorld> {
  const { name, ruleset } = sample;
  const scene = await batch.make(Scene, { ...sampleScene(name, ruleset), navigation });
  const file = withNewIds(sample, hexesOf(scene).getCube(MIDDLE), linked ? null : scene, existing);
  const folder = await batch.make(Folder, { name, type: "Actor" });
  const filed = { folder: folder.id, prototypeToken: { actorLink: linked } };
  await batch.makeAll(
    Actor,
    actorSources(file, stock)
      .filter(({ _id }) => !existing.includes(`Actor.${_id}`))
      .map((source) => foundry.utils.mergeObject(source, filed)),
  );

  const regions = fieldRegions(hexesOf(scene), file.terrain);
  requireAll(await scene.createEmbeddedDocuments("Region", regions as never), regions, "Region");
  const placed = await tokensOf(scene, sampleVessels(file), linked);
  const made = await scene.createEmbeddedDocuments("Token", placed as never, { keepId: true });
  const tokens = requireAll(made, placed, "Token");
  const combat = await batch.make(Combat, {
    scene: scene.id,
    active: false,
    ...host.turnState.update({
      ruleset,
      ...Object.fromEntries(
        [...RULESETS.houseOptions, ...Object.keys(RULESETS.battleOptions)].map((name) => [
          name,
          valueAt(sample.options, [name]),
        ]),
      ),
    }),
  });
  const entrants = tokens.map(({ id, actorId, hidden }) => ({
    tokenId: id,
    sceneId: scene.id,
    actorId,
    hidden,
  }));
  requireAll(await combat.createEmbeddedDocuments("Combatant", entrants), entrants, "Combatant");

  for (const command of file.commands) await playUntimed(combat, command);
  return { scene, combat };
}
