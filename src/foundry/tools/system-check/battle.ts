import type { BattleFile } from "../../../engine/battle-file.ts";
import type { Command } from "../../../engine/command.ts";
import { vesselsOf } from "../../../engine/context.ts";
import { countingDice } from "../../../engine/dice/dice.ts";
import { isUnchanged, reversed } from "../../../engine/history/changes.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import { resolve } from "../../../engine/resolve.ts";
import type { BattleContext } from "../../../engine/ruleset.ts";
import { viewsOf } from "../../../rulesets/index.ts";
import { explain } from "../../../ui/i18n.ts";
import type { CheckStep } from "../../../ui/ruleset-views.ts";
import { t } from "../../i18n.ts";
import { send } from "../../referee/send.ts";
import { documentsOfCombat } from "../../store/battle-documents.ts";
import { currentHistory } from "../../store/history.ts";
import { readBattle } from "../../store/read.ts";
import { failWith } from "../failure.ts";
import { setUpSample } from "../quick-start/sample-setup.ts";
import type { Skipped } from "./check.ts";
import { checksCards, isChecksCard } from "./document-batch.ts";
import { openAndClose } from "./files.ts";

function contextOf(combat: Combat.Implementation): BattleContext {
  return readBattle(documentsOfCombat(combat));
}

/** Foundry may drop a write in silence, so the documents are read back against the ruling. */
function requireWritten(combat: Combat.Implementation): void {
  const { battle } = contextOf(combat);
  const { type = "", changes = [] } =
    currentHistory().entries.findLast(({ scope }) => scope.combat === combat.id) ?? {};
  const lost = reversed(changes).find((change) => !isUnchanged(battle, change));
  if (lost) failWith("unwritten", { command: type, path: lost.path.join(" › ") });
}

/** Gives an order as the tracker would, but does not advance world time. */
async function playUntimed(combat: Combat.Implementation, command: Command): Promise<void> {
  const hook = Hooks.on("preUpdateCombat", (updated, _changes, options) => {
    const { worldTime } = options as { worldTime?: { delta: number } };
    if (updated === combat && worldTime) worldTime.delta = 0;
  });
  const refused = await send(command, combat);
  Hooks.off("preUpdateCombat", hook);
  if (refused) failWith("refused", { command: command.type, reason: explain(t, refused) });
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
    const command = offered.find((one) => !isRefusal(resolve(context, one, countingDice())));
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

async function playSample(sample: BattleFile, linked: boolean): Promise<string> {
  const earlier = checksCards().length;
  const named = { ...sample, name: t("SystemCheck.title"), commands: [] };
  const world = await setUpSample(named, { linked, systemCheck: true });
  if (isRefusal(world)) throw new Error(explain(t, world));
  const { scene, combat } = world;
  await playUntimed(combat, { type: "start" });
  requireWritten(combat);
  const bases = baseActorData(scene);
  const { turn, edits } = viewsOf({ id: sample.ruleset }).panel.checkSteps;
  const stepsPlayed = await playSteps(combat, linked ? turn : [...edits, ...turn]);
  if (baseActorData(scene) !== bases) failWith("baseChanged");
  const played = ["start", ...stepsPlayed];

  const cards = checksCards().slice(earlier);
  if (cards.length === 0) failWith("noCards");
  for (const card of cards) await card.renderHTML();
  const active = combat.combatant?.actor;
  if (active) await openAndClose(active);
  return played.join(", ");
}

/** Only the referee's own tab can hush the cards and hold the world's clock. */
export async function checkBattle(
  sample: BattleFile,
  { linked }: { linked: boolean },
): Promise<string | Skipped> {
  if (!game.user.isActiveGM)
    return { skipped: t("SystemCheck.Seen.notReferee", { name: game.users.activeGM?.name ?? "" }) };
  // A whisper that has rolls still leaves a placeholder for everyone.
  const hush = Hooks.on("preCreateChatMessage", (message) => {
    if (isChecksCard(message)) message.updateSource({ whisper: [game.user.id], rolls: [] });
  });
  return playSample(sample, linked).finally(() => Hooks.off("preCreateChatMessage", hush));
}
