import type { BattleFile } from "../../../engine/battle-file.ts";
import { countingDice } from "../../../engine/dice/dice.ts";
import { isUnchanged, reversed } from "../../../engine/history/changes.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import { resolve } from "../../../engine/resolve.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { GM } from "../../../engine/viewer.ts";
import type { Command } from "../../../rulesets/3e/commands.ts";
import { t } from "../../i18n.ts";
import { becomeReferee } from "../../referee/election.ts";
import { entries } from "../../referee/history.ts";
import { documentsOf, scopeOfCombat } from "../../store/battle-documents.ts";
import { readBattle } from "../../store/read.ts";
import type { DocumentBatch } from "../document-batch.ts";
import { failWith } from "../failure.ts";
import { playUntimed, setUpSample } from "../quick-start/sample-setup.ts";
import type { Skipped } from "./check.ts";
import { openAndClose } from "./files.ts";

type CheckStep = (ship: string, battle: Battle) => Command[];

const declareShot: CheckStep = (_, { galleons }) =>
  Object.values(galleons)
    .filter(({ slot }) => slot?.declaration.actions.length === 0)
    .flatMap(({ id: ship, weapons }) =>
      Object.keys(weapons).flatMap((weapon) =>
        Object.keys(galleons).map((target): Command => ({
          type: "declare",
          ship,
          actions: [{ kind: "fire", weapon, target }],
        })),
      ),
    );

/** Each drill offers commands, and the first that the rules allow is played. Both galleons declare, since either may go first. */
const STEPS: CheckStep[] = [
  declareShot,
  declareShot,
  (_, { order, galleons }) =>
    order.active ? [] : [{ type: "rollInitiative", ships: Object.keys(galleons) }],
  (ship) => [{ type: "carryOut", ship }],
  (ship, { ships }) => Object.keys(ships).map((target) => ({ type: "volley", ship, target })),
  (ship) => [{ type: "steer", ship, steps: ["ahead"] }],
  (ship) => [{ type: "endTurn", ship }],
];

/** An unlinked token stores only how it differs from its Actor. These change a figure there, add a key and remove one. */
const UNLINKED_STEPS: CheckStep[] = [
  (target) => [{ type: "harm", target, name: t("SystemCheck.title"), damage: "1" }],
  (ship) => [{ type: "damageModule", ship, damage: "1" }],
  (ship) => [{ type: "addCondition", ship, kind: "note" }],
  (ship, { ships }) =>
    Object.keys(ships[ship]?.conditions ?? {}).map((condition) => ({
      type: "clearCondition",
      ship,
      condition,
    })),
];

function battleOf(combat: Combat.Implementation): Battle {
  return readBattle(documentsOf(scopeOfCombat(combat)), game.user);
}

/** Foundry may drop a write in silence, so the documents are read back against the ruling. */
function requireWritten(combat: Combat.Implementation): void {
  const battle = battleOf(combat);
  const { type = "", changes = [] } =
    entries().findLast(({ venue: scope }) => scope.combat === combat.id) ?? {};
  const lost = reversed(changes).find((change) => !isUnchanged(battle, change));
  if (lost) failWith("unwritten", { command: type, path: lost.path.join(" › ") });
}

async function playSteps(combat: Combat.Implementation, steps: readonly CheckStep[]): Promise<string[]> {
  const played: string[] = [];
  for (const offer of steps) {
    const battle = battleOf(combat);
    const offered = offer(
      battle.order.active ?? Object.keys(battle.galleons)[0] ?? failWith("notStarted"),
      battle,
    );
    const command = offered.find((one) => !isRefusal(resolve(battle, one, countingDice(), GM)));
    if (!command) continue;
    await playUntimed(combat, command);
    requireWritten(combat);
    played.push(command.type);
  }
  return played;
}

/** The stored figures of the sidebar Actors behind a scene's unlinked tokens, which no command may change. */
function baseActorData({ tokens }: Scene.Implementation): string {
  const unlinked = tokens.filter(({ actorLink }) => !actorLink);
  return JSON.stringify(unlinked.map(({ baseActor }) => baseActor?._source.system));
}

async function playSample(sample: BattleFile, batch: DocumentBatch, linked: boolean): Promise<string> {
  const earlier = batch.cards().length;
  const named = { ...sample, name: t("SystemCheck.title") };
  const { scene, combat } = await setUpSample(named, { batch, navigation: false, linked, stock: [] });
  requireWritten(combat);
  const bases = baseActorData(scene);
  const stepsPlayed = await playSteps(combat, linked ? STEPS : [...UNLINKED_STEPS, ...STEPS]);
  if (baseActorData(scene) !== bases) failWith("baseChanged");
  const played = [...sample.commands.map(({ type }) => type), ...stepsPlayed];

  const cards = batch.cards().slice(earlier);
  if (cards.length === 0) failWith("noCards");
  for (const card of cards) await card.renderHTML();
  const active = combat.combatant?.actor;
  if (active) await openAndClose(active);
  return played.join(", ");
}

/** Only the referee's own tab can hush the cards and hold the world's clock. */
export async function checkBattle(
  sample: BattleFile,
  batch: DocumentBatch,
  { linked }: { linked: boolean },
): Promise<string | Skipped> {
  if (!game.user.isActiveGM)
    return { skipped: t("SystemCheck.Seen.notReferee", { name: game.users.activeGM?.name ?? "" }) };
  await becomeReferee();
  // A whisper that has rolls still leaves a placeholder for everyone.
  const hush = Hooks.on("preCreateChatMessage", (message) => {
    if (batch.isOurCard(message)) message.updateSource({ whisper: [game.user.id], rolls: [] });
  });
  return playSample(sample, batch, linked).finally(() => Hooks.off("preCreateChatMessage", hush));
}
