// What the referee does unasked, when something happens outside a command.
import { isRefusal, refusal } from "../../engine/refusal.ts";
import { Inbox } from "../../referee/delivery.ts";
import { nextTask } from "../../referee/waiting.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { download } from "../download.ts";
import { isBattle } from "../host.ts";
import { warn } from "../i18n.ts";
import { refreshCards } from "../refresh.ts";
import { onSettingChange } from "../settings.ts";
import { actorAt, everyVessel, isVessel, kindOf, sharedVesselOf } from "../store/actors.ts";
import { combatOf } from "../store/battle-documents.ts";
import { directEditsSaved } from "../store/edit.ts";
import { storedEntries } from "../store/history.ts";
import { migrateWorld } from "../store/migration.ts";
import { isRuled } from "../store/ruled.ts";
import { enqueue, isReferee, watchReferee } from "./election.ts";
import type * as RefereeScript from "./referee.ts";
import { repeatRequests, sendOrWarn } from "./send.ts";
import { broadcast, listen } from "./socket.ts";
import { watchTies } from "./ties.ts";

/** In a battle the ship's own turn ends what is overdue, where it can be undone. */
function passTime(worldTime: number): void {
  if (!isReferee()) return;
  for (const actor of everyVessel()) {
    const due = kindOf(actor).commandDueAt?.(sharedVesselOf(actor), worldTime);
    if (due && !combatOf(actor.uuid)?.started) void sendOrWarn(due);
  }
}

const leaving = new Set<string>();

/** Ships that leave a battle together stand down in one command. One that is in another battle fights on. */
async function standDown(
  combat: Combat.Implementation,
  combatants: Combatant.Implementation[],
): Promise<void> {
  if (!isReferee() || combat.round === 0) return;
  // Once an unlinked token is gone, its Combatant gives the Actor in the sidebar, which took no part.
  const tookPart = (id: string): boolean =>
    storedEntries().some(({ scope }) => scope.combat === combat.id && scope.actors.includes(id));
  for (const { actor, tokenId, token } of combatants)
    if (actor && (!tokenId || token || tookPart(actor.uuid))) leaving.add(actor.uuid);
  await nextTask();
  const free = [...leaving].filter((id) => !combatOf(id)?.started);
  leaving.clear();
  for (const kind of RULESETS.kinds) {
    const ships = free
      .map(actorAt)
      .filter(isVessel)
      .filter((actor) => kindOf(actor) === kind)
      .map(({ uuid }) => uuid);
    if (ships.length > 0) void sendOrWarn({ type: "standDown", ships });
  }
}

/** A battle is ended by the referee, unless the server deletes it along with its scene. */
function onDeletion(combat: Combat.Implementation, options: object): void {
  if (!isRuled(options)) void standDown(combat, combat.combatants.contents);
}

function onRemoval(combatant: Combatant.Implementation): void {
  const combat = combatant.parent;
  if (!isReferee() || !combat?.started || !isBattle(combat)) return;
  // Foundry moves the marker by itself when the active ship is removed.
  void sendOrWarn({ type: "resume" }, combat);
  void standDown(combat, [combatant]);
}

/** Only the tab that rules on orders downloads the referee. */
let script: typeof RefereeScript | undefined;

function keepFlying(): void {
  script?.keepFlying();
}

/** The world is migrated first, so that no order meets data of an earlier format. */
async function takeOver(): Promise<void> {
  if (await migrateWorld()) refreshCards();
  const fetched = script ?? (await download(() => import("./referee.ts")));
  if (isRefusal(fetched)) return warn(fetched);
  script = fetched;
  await script.takeOver();
}

function onNewReferee(): void {
  if (isReferee()) void enqueue(takeOver).then(keepFlying);
  repeatRequests();
}

const inbox = new Inbox(broadcast, (request, sender) =>
  enqueue(async () => {
    await directEditsSaved();
    // A failed download is tried again in the queue, so that no later order overtakes this one.
    if (!script) await takeOver();
    if (!script) return refusal("refereeNotDownloaded");
    const answer = await script.referee.handle(request, sender);
    if (answer === null) keepFlying();
    return answer;
  }),
);

export function registerTriggers(): void {
  Hooks.on("pauseGame", keepFlying);
  Hooks.on("updateWorldTime", passTime);
  Hooks.on("deleteCombat", onDeletion);
  Hooks.on("deleteCombatant", onRemoval);
  onSettingChange("referee", onNewReferee);
  listen(
    (message, sender) => void (message.kind === "request" && isReferee() && inbox.take(message, sender)),
  );
  watchReferee();
  watchTies();
}
