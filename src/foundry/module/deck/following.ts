// The referee's plans for a deck fight that is under way: the end of each of its rounds, and its own end.
import { partition } from "es-toolkit";
import type { Dice } from "../../../engine/dice/dice.ts";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import { namedCrewOf } from "../../../engine/state/vessel.ts";
import type { DocumentChange } from "../../../referee/documents.ts";
import type { Plan } from "../../../referee/ports.ts";
import { tokenOf } from "../../../rulesets/3e/boarding/map-report.ts";
import { isHeldStill, shipsOnMap } from "../../../rulesets/3e/boarding/maps.ts";
import { can, combatants } from "../../../rulesets/3e/state/lookup.ts";
import { withFlags } from "../../host.ts";
import { actorAt } from "../../store/actors.ts";
import { outsideBattle } from "../../store/battle-documents.ts";
import { alteration, deletion, worldDocument } from "../../store/documents.ts";
import { presentForm } from "../crew/forms.ts";
import type { Ending } from "./inputs.ts";
import { stopsOf } from "./order.ts";
import { activating, planCommand } from "./planning.ts";
import {
  battleBehind,
  contextOf,
  fightsOf,
  isCopyFor,
  mapsOf,
  personOf,
  recordOf,
  reportOf,
  rowsOf,
  sceneOf,
  stateOf,
} from "./record.ts";

/** Migrates a boarding that a world of format 2 has under way. Its ships are held still, and its hands have no tokens. */
async function planMigration(fight: Combat.Implementation, dice: Dice): Promise<Plan | Refusal> {
  const documents = [alteration(fight, withFlags({ boarding: { decks: [] } }))];
  const battle = battleBehind(fight);
  const fighters = fight.combatants.map(personOf);
  const decks = (battle?.started ? combatants(contextOf(battle).battle) : [])
    .filter((ship) => can(ship, "carryCrew") && namedCrewOf(ship).some((id) => fighters.includes(id)))
    .map(({ id }) => ({ ship: id, squads: [] }));
  if (!battle || decks.length === 0) return { scope: outsideBattle(), documents };
  return planCommand(
    battle,
    { type: "beginMapFight", map: fight.id ?? "", decks, still: true },
    dice,
    documents,
  );
}

/** The scene, the tokens and the copies that were made for a fight. A copy stays if a token elsewhere rests on it. */
function madeFor(id: string, placed: readonly string[]): DocumentChange[] {
  const scene = game.scenes.get(id);
  const tokens = placed
    .filter((uuid) => !uuid.startsWith(`Scene.${id}.`))
    .flatMap((uuid) => worldDocument(uuid) ?? []);
  const goes = (token: TokenDocument.Implementation): boolean =>
    token.parent === scene || placed.includes(token.uuid);
  const copies = game.actors.filter(
    (actor) => isCopyFor(id, actor.id) && actor.getDependentTokens().every(goes),
  );
  return [...tokens, ...(scene ? [scene] : []), ...copies].map(deletion);
}

/** Foundry marks the defeated with the status of the dead, which would keep someone who lives from any post. */
function skullsOf(uuid: string): DocumentChange[] {
  const [person, { DEFEATED }] = [actorAt(uuid), CONFIG.specialStatusEffects];
  return (
    person ? presentForm(person).effects.filter(({ statuses }) => [...statuses].includes(DEFEATED)) : []
  ).map(deletion);
}

export async function planEnding(
  { fight: id, yielding, fallen, prisoners, recovered }: Ending,
  dice: Dice,
): Promise<Plan | Refusal | null> {
  const fight = game.combats.get(id);
  const record = recordOf(fight);
  const battle = battleBehind(fight) ?? game.combats.find((one) => mapsOf(one).includes(id));
  const ships = battle ? shipsOnMap(contextOf(battle).battle, id) : [];
  if (!record && ships.length === 0) return null;

  // Everyone is taken to another deck of the battle, or with none left to where they were before.
  const next = battle && fightsOf(battle).find((other) => other !== fight && sceneOf(other));
  const scene = sceneOf(next) ?? game.scenes.get(record?.scene ?? "") ?? sceneOf(battle);
  // With its Combat gone, a scene that is left may be one that the GM meant to keep.
  const keeps = record?.keeps ?? game.scenes.has(id);
  // Undo goes through these backwards, so the Combat comes first: it must come back after its scene.
  const [leaving, shown] = partition(activating(scene, next ?? battle), ({ uuid }) => uuid === fight?.uuid);
  const documents = [
    ...(fight && record ? [...leaving, deletion(fight)] : []),
    ...shown,
    ...(keeps ? [] : madeFor(id, record?.placed ?? [])),
    ...[...prisoners, ...recovered].flatMap(skullsOf),
  ];
  if (!battle || !ships[0])
    return { scope: outsideBattle(), documents, notice: { key: "deckFightAlone", values: {} } };

  const report = fight && sceneOf(fight) && reportOf(fight, contextOf(battle).battle, ships);
  const serving = ships.flatMap((ship) => recovered.map((who) => tokenOf(ship, who)));
  const out = report?.out?.filter((who) => !serving.includes(who));
  const result = report ? { ...report, out, yielding, fallen, prisoners } : { abandoned: true };
  const plan = await planCommand(
    battle,
    { type: "endMapFight", ship: ships[0].id, ...result },
    dice,
    documents,
    (open) => {
      const { people } = open.battle;
      for (const who of serving) if (people[who]) people[who] = { ...people[who], incapacity: null };
    },
  );
  return isRefusal(plan) || report ? plan : { ...plan, notice: { key: "deckAbandoned", values: {} } };
}

/** Null if the battle is up to date, as it is for the second of two who ask. */
export async function planFollowing(id: string, dice: Dice): Promise<Plan | Refusal | null> {
  const fight = game.combats.get(id);
  if (fight && recordOf(fight) && !recordOf(fight)?.decks) return planMigration(fight, dice);
  if (!fight || !sceneOf(fight))
    return planEnding({ fight: id, yielding: [], fallen: [], prisoners: [], recovered: [] }, dice);
  const state = stateOf(fight);
  if (!state?.isRoundOver) return null;
  const round = fight.round - 1;
  // The host has begun its next round already. That is listed, so that Undo goes back to the last turn of this one.
  const begun = alteration(
    fight,
    { round: fight.round, turn: fight.turn },
    { round, turn: stopsOf(rowsOf(fight)).at(-1) ?? 0 },
  );
  const command = {
    type: "endMapRound",
    ship: state.ships[0].id,
    round,
    ...reportOf(fight, state.context.battle, state.ships),
  } as const;
  const plan = await planCommand(state.battle, command, dice, [begun]);
  if (isRefusal(plan) || !isHeldStill(state.context.battle)) return plan;
  // While the ships are held, the host has moved the clock as well. That is listed for Undo in the same way.
  const { epoch } = contextOf(state.battle).battle;
  const passed = { path: ["epoch"], before: epoch - CONFIG.time.roundTime, after: epoch };
  return { ...plan, changes: [...(plan.changes ?? []), passed] };
}
