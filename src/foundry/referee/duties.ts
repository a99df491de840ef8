// What the referee does unasked, when something happens outside a command.
import { AUTOPILOT_PAUSE_MS } from "../../tactics/pace.ts";
import { everyVessel, isShip, isVessel, shipOf } from "../state/actors.ts";
import { readBattle } from "../state/read.ts";
import { combatOf, stageAt, venueOfCombat } from "../state/stage.ts";
import { entries } from "./journal.ts";
import { claimOffice, isReferee } from "./office.ts";
import { order } from "./send.ts";

/** In a battle the ship's own turn ends what is overdue, where it can be undone. */
function passTime(worldTime: number): void {
  if (!isReferee()) return;
  for (const actor of everyVessel().filter(isShip)) {
    const overdue = Object.values(shipOf(actor).conditions).some(
      ({ until }) => until !== null && until <= worldTime,
    );
    if (overdue && !combatOf(actor.uuid)?.started) void order({ type: "passTime", ship: actor.uuid });
  }
}

function standDown(combat: Combat.Implementation): void {
  if (!isReferee() || combat.round === 0) return;
  for (const { actor } of combat.combatants)
    if (isVessel(actor)) void order({ type: "standDown", ships: [actor.uuid] });
}

/** Foundry moves the marker by itself when the active ship is removed. */
function resume({ parent: combat }: Combatant.Implementation): void {
  if (isReferee() && combat?.started) void order({ type: "resume" }, combat);
}

let pause: ReturnType<typeof setTimeout> | undefined;

async function flyOn(combat: Combat.Implementation): Promise<void> {
  const { selfFlyingDue } = await import("../../tactics/autopilot.ts");
  const ship =
    game.combats.has(combat.id ?? "") && selfFlyingDue(readBattle(stageAt(venueOfCombat(combat)), game.user));
  if (ship && isReferee()) await order({ type: "autopilot", ship });
}

/** An undo is no command, so a turn that the GM takes back is not at once played again. A readied action is waited for. */
function keepFlying(_command: object, events: readonly { type: string }[]): void {
  clearTimeout(pause);
  if (events.some(({ type }) => type === "waylaid")) return;
  const combat = game.combats.get(entries().at(-1)?.venue.combat ?? "");
  if (!combat?.system.stored.selfFlying.length) return;
  pause = setTimeout(() => void flyOn(combat), AUTOPILOT_PAUSE_MS);
}

export function takeUpDuties(): void {
  Hooks.on("wildspace.resolved", keepFlying);
  Hooks.on("updateWorldTime", passTime);
  Hooks.on("deleteCombat", standDown);
  Hooks.on("deleteCombatant", resume);
  Hooks.on("userConnected", ({ isGM }) => void (isGM && claimOffice()));
  void claimOffice();
}
