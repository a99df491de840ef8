// What the referee does unasked, when something happens outside a command.
import { onSettingChange } from "../settings.ts";
import { actorAt, everyVessel, isGalleon, isShip, shipOf } from "../store/actors.ts";
import { combatOf } from "../store/battle-documents.ts";
import { isReferee, takeOver, watchReferee } from "./election.ts";
import { takeRequests } from "./requests.ts";
import { keepFlying } from "./self-flying.ts";
import { repeatRequests, sendOrWarn } from "./send.ts";
import { nextTask } from "./waiting.ts";

/** In a battle the ship's own turn ends what is overdue, where it can be undone. */
function passTime(worldTime: number): void {
  if (!isReferee()) return;
  for (const actor of everyVessel().filter(isShip)) {
    const overdue = Object.values(shipOf(actor).conditions).some(
      ({ until }) => until !== null && until <= worldTime,
    );
    if (overdue && !combatOf(actor.uuid)?.started) void sendOrWarn({ type: "passTime", ship: actor.uuid });
  }
}

const leaving = new Set<string>();

/** Ships that leave a battle together stand down in one command. One that is in another battle fights on. */
async function standDown(
  combat: Combat.Implementation,
  combatants: Combatant.Implementation[],
): Promise<void> {
  if (!isReferee() || combat.round === 0) return;
  for (const { actor } of combatants) if (actor) leaving.add(actor.uuid);
  await nextTask();
  const free = [...leaving].filter((id) => !combatOf(id)?.started);
  leaving.clear();
  for (const isOfKind of [isShip, isGalleon]) {
    const ships = free.filter((id) => isOfKind(actorAt(id)));
    if (ships.length > 0) void sendOrWarn({ type: "standDown", ships });
  }
}

function onRemoval(combatant: Combatant.Implementation): void {
  const combat = combatant.parent;
  if (!isReferee() || !combat?.started) return;
  // Foundry moves the marker by itself when the active ship is removed.
  void sendOrWarn({ type: "resume" }, combat);
  void standDown(combat, [combatant]);
}

function onNewReferee(): void {
  if (isReferee()) void takeOver().then(keepFlying);
  repeatRequests();
}

export function registerTriggers(): void {
  Hooks.on("wildspace.resolved", keepFlying);
  Hooks.on("pauseGame", keepFlying);
  Hooks.on("updateWorldTime", passTime);
  Hooks.on("deleteCombat", (combat) => void standDown(combat, combat.combatants.contents));
  Hooks.on("deleteCombatant", onRemoval);
  onSettingChange("referee", onNewReferee);
  takeRequests();
  watchReferee();
}
