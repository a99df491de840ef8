// Sets a battle file up in the world as one action: its scene, folder, Actors, terrain, tokens and Combat.
import { difference, pick } from "es-toolkit";
import * as v from "valibot";
import type { BattleFile } from "../../../engine/battle-file.ts";
import { vesselsOf } from "../../../engine/context.ts";
import type { Dice } from "../../../engine/dice/dice.ts";
import type { Position } from "../../../engine/hex.ts";
import { FORMAT } from "../../../engine/migrate.ts";
import { type Answer, isRefusal, type Refusal } from "../../../engine/refusal.ts";
import { resolve } from "../../../engine/resolve.ts";
import type { BattleContext } from "../../../engine/ruleset.ts";
import type { Options } from "../../../engine/state/battle.ts";
import { type Fields, flag, Id } from "../../../engine/state/fields.ts";
import { inBattle } from "../../../engine/state/vessel.ts";
import { compareInitiative } from "../../../engine/turn-order.ts";
import { BATTLE_FILES } from "../../../formats/battle-files.ts";
import type { DocumentChange } from "../../../referee/documents.ts";
import type { Plan } from "../../../referee/ports.ts";
import { RULESETS } from "../../../rulesets/index.ts";
import { valuesOf } from "../../data/documents.ts";
import { host, withFlags } from "../../host.ts";
import { operation, sendOperation } from "../../referee/operation.ts";
import { worldOptions } from "../../settings.ts";
import { creation, newUuid } from "../../store/documents.ts";
import { fieldRegions } from "../../terrain/field.ts";
import { inPacks } from "../catalog.ts";
import { actorIdOf, actorSources, houseRulesOf, type SampleVessel, withNewIds } from "./sample-ids.ts";
import { hexesOf, MIDDLE, openingView, placeToken, sampleScene } from "./sample-scene.ts";

/** A battle that is set up in the world, and ready to be played on. */
export interface SampleWorld {
  scene: Scene.Implementation;
  combat: Combat.Implementation;
}

const OPTION_FIELDS = {
  /** Whether each vessel's token is linked to its Actor. */
  linked: flag(true),
  /** The UUIDs of the vessels and people that the world already has. They are used as they are. */
  existing: v.optional(v.array(Id), []),
  /** Marks all that is made as the System check's, which clears it away again. */
  systemCheck: flag(),
  /** Leaves it to the world whether each house rule is played that the file does not turn on. */
  followsWorld: flag(),
};

const FIELDS = { file: v.unknown(), sceneId: Id, combatId: Id, ...OPTION_FIELDS };

/** Ships with no place on a map are drawn up abreast. */
function placeOf(scene: Scene.Implementation, { position }: SampleVessel, index: number): Position {
  const { q, r } = hexesOf(scene).getCube(MIDDLE);
  return position ?? { q: q + 2 * index, r: r - index, heading: 0 };
}

/** Where no side is called friendly, the first one named is the players'. */
function tokensOf(
  scene: Scene.Implementation,
  vessels: SampleVessel[],
  actors: readonly { _id: string }[],
  actorLink: boolean,
): Promise<DocumentChange[]> {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const players = (vessels.find(({ side }) => side === "friendly") ?? vessels[0])?.side;
  const tokenOf = async (vessel: SampleVessel, index: number): Promise<DocumentChange> => {
    const { side, hidden } = vessel;
    const id = actorIdOf(vessel);
    const source = structuredClone(actors.find(({ _id }) => _id === id));
    const actor = game.actors.get(id) ?? new Actor.implementation(source as never);
    const disposition = side === players ? FRIENDLY : HOSTILE;
    const token = await actor.getTokenDocument({ hidden, disposition, actorLink }, { parent: scene });
    placeToken(token, placeOf(scene, vessel, index));
    return creation(`${scene.uuid}.Token.${id}`, token.toObject());
  };
  return Promise.all(vessels.map(tokenOf));
}

/** A Combat that stands where the battle does, with a Combatant for each vessel's token. */
function combatData(context: BattleContext, sceneId: string, leftToWorld: readonly string[]): object {
  const { ruleset, options, selfFlying, order } = context.battle;
  const { round, active, begunRound, step } = order;
  const vessels = inBattle(vesselsOf(context));
  const turn = vessels.toSorted(compareInitiative).findIndex(({ id }) => id === active);
  const chosen = {
    ...RULESETS.battleOptions,
    ...Object.fromEntries(difference(RULESETS.houseOptions, leftToWorld).map((name) => [name])),
  };
  const combatants = vessels.map(({ id, hidden, slot: { initiative, defeated, ...state } }) => {
    const actorId = actorIdOf({ id });
    const own = { _id: actorId, actorId, tokenId: actorId, sceneId, hidden, initiative, defeated };
    return foundry.utils.mergeObject(
      { ...own, ...withFlags({ format: FORMAT }) },
      host.turnState.update(state),
    );
  });
  return {
    scene: sceneId,
    active: false,
    round,
    turn: turn < 0 ? null : turn,
    combatants,
    ...host.turnState.update({ ruleset, selfFlying, begunRound, step, ...valuesOf(chosen, options) }),
  };
}

/** The file's commands are played first, so that the documents are created as those leave them and no time passes. */
async function planSetUp(input: Fields<typeof FIELDS>, dice: Dice): Promise<Plan | Refusal> {
  const { sceneId, combatId, linked, existing, systemCheck, followsWorld } = input;
  const sample = BATTLE_FILES.check(input.file);
  if (isRefusal(sample)) return sample;
  const { name, ruleset } = sample;
  const sceneData = { ...sampleScene(name, ruleset), _id: sceneId, navigation: !systemCheck };
  const scene = new Scene.implementation(structuredClone(sceneData) as never);
  const file = withNewIds(sample, hexesOf(scene).getCube(MIDDLE), linked ? null : scene, existing);
  const opening = BATTLE_FILES.opening(file);
  const leftToWorld = followsWorld ? difference(RULESETS.houseOptions, houseRulesOf(file)) : [];
  Object.assign(opening.battle.options, pick(worldOptions(), leftToWorld as (keyof Options)[]));
  opening.battle.epoch = game.time.worldTime;
  const outcome = resolve(opening, () => file.commands, dice);
  if (isRefusal(outcome)) return outcome;

  const context = { ...opening, battle: structuredClone(outcome.battle) };
  const folder = newUuid("Folder");
  const filed = { folder: folder.replace("Folder.", ""), prototypeToken: { actorLink: linked } };
  const actors = actorSources(context, systemCheck ? [] : (await inPacks()).documents)
    .filter(({ _id }) => !existing.includes(`Actor.${_id}`))
    .map((source) => foundry.utils.mergeObject(source, filed));
  const vessels = Object.values(vesselsOf(context)).map((vessel) => ({ position: null, ...vessel }));
  const places = vessels.map((vessel, index) => placeOf(scene, vessel, index));
  const own = (uuid: string, data: object): DocumentChange =>
    creation(uuid, systemCheck ? foundry.utils.mergeObject(data, withFlags({ systemCheck })) : data);
  return {
    scope: { combat: combatId, scene: sceneId, actors: [] },
    documents: [
      own(folder, { name, type: "Actor" }),
      ...actors.map((source) => own(`Actor.${source._id}`, source)),
      own(scene.uuid, { ...sceneData, initial: openingView(scene, places) }),
      ...fieldRegions(scene, hexesOf(scene), file.terrain),
      ...(await tokensOf(scene, vessels, actors, linked)),
      own(`Combat.${combatId}`, combatData(context, sceneId, leftToWorld)),
    ],
    outcome,
    ...(!systemCheck && { notice: { key: "setUp", values: { name } } }),
  };
}

export const SET_UP_BATTLE = operation("setUpBattle", FIELDS, planSetUp);

export async function setUpSample(
  file: BattleFile,
  options: Partial<Fields<typeof OPTION_FIELDS>> = {},
): Promise<SampleWorld | Answer> {
  const [sceneId, combatId] = [foundry.utils.randomID(), foundry.utils.randomID()];
  const refused = await sendOperation<typeof SET_UP_BATTLE>("setUpBattle", {
    file,
    sceneId,
    combatId,
    ...options,
  });
  const strict = { strict: true } as const;
  return refused ?? { scene: game.scenes.get(sceneId, strict), combat: game.combats.get(combatId, strict) };
}
