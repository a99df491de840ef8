import type { BattleFile } from "../../../engine/battle-file.ts";
import { vesselsOf } from "../../../engine/context.ts";
import { countingDice } from "../../../engine/dice/dice.ts";
import { isUnchanged, reversed } from "../../../engine/history/changes.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import { resolve } from "../../../engine/resolve.ts";
import type { BattleContext } from "../../../engine/ruleset.ts";
import { playable } from "../../../rulesets/rulings.ts";
import { viewsOf } from "../../../rulesets/views.ts";
import type { CheckStep } from "../../../ui/ruleset-views.ts";
import { t } from "../../i18n.ts";
import { becomeReferee } from "../../referee/election.ts";
import { documentsOf, scopeOfCombat } from "../../store/battle-documents.ts";
import { currentHistory } from "../../store/history.ts";
import { readBattle } from "../../store/read.ts";
import type { DocumentBatch } from "../document-batch.ts";
import { failWith } from "../failure.ts";
import { playUntimed, setUpSample } from "../quick-start/sample-setup.ts";
import type { Skipped } from "./check.ts";
import { openAndClose } from "./files.ts";

function contextOf(combat: Combat.Implementation): BattleContext {
  return readBattle(documentsOf(scopeOfCombat(combat)));
}

/** Foundry may drop a write in silence, so the documents are read back against the ruling. */
function requireWritten(combat: Combat.Implementation): void {
  const { battle } = contextOf(combat);
  const { type = "", changes = [] } =
    currentHistory().entries.findLast(({ venue }) => venue.combat === combat.id) ?? {};
  const lost = reversed(changes).find((change) => !isUnchanged(battle, change));
  if (lost) failWith("unwritten", { command: type, path: lost.path.join(" › ") });
}

async function playSteps(combat: Combat.Implementation, steps: readonly CheckStep[]): Promise<string[]> {
  const played: string[] = [];
  for (const offer of steps) {
    const context = contextOf(combat);
    const { battle } = context;
    const offered = offer(
      battle.order.active ?? Object.keys(vesselsOf(context))[0] ?? failWith("notStarted"),
      battle,
    );
    const command = offered.find((one) => !isRefusal(resolve(playable(context), one, countingDice())));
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
  const { turn, edits } = (await viewsOf({ id: sample.ruleset }).loadPanel()).checkSteps;
  const stepsPlayed = await playSteps(combat, linked ? turn : [...edits, ...turn]);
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
