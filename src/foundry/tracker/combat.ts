import { refusal } from "../../engine/refusal.ts";
import { compareInitiative, type Ranked } from "../../engine/turn-order.ts";
import { counted } from "../../ui/i18n.ts";
import { overrideWhen } from "../documents/override.ts";
import { isBattle } from "../host.ts";
import { t, warn } from "../i18n.ts";
import { sendOrWarn } from "../referee/send.ts";
import { mayEndTurn } from "../sheets/end-turn.ts";
import { isVessel } from "../store/actors.ts";
import { battleStateOf, combatStateOf } from "../store/battle-documents.ts";
import { currentHistory } from "../store/history.ts";

function ranked(combatant: Combatant.Implementation): Ranked {
  return { id: combatant.actor?.uuid ?? combatant.id ?? "", slot: combatStateOf(combatant) };
}

async function stepBack(combat: Combat.Implementation, wholeRound: boolean): Promise<void> {
  if (!game.user.isGM) return warn(refusal("gmOnly"));
  const commands = currentHistory().rewindable(combat.id, wholeRound).length;
  const choice =
    commands === 0
      ? "stepBack"
      : await foundry.applications.api.DialogV2.wait({
          window: { title: "WILDSPACE.Tracker.stepBack" },
          content: `<p>${counted(t, "Tracker.stepBackWarning", commands)}</p>`,
          buttons: [
            { action: "rewind", label: "WILDSPACE.Tracker.rewind", default: true },
            { action: "stepBack", label: "WILDSPACE.Tracker.markerOnly" },
          ],
        });
  if (choice === "rewind" || choice === "stepBack") await sendOrWarn({ type: choice, wholeRound }, combat);
}

function rollFor(combat: Combat.Implementation, ids: string | string[]): Promise<void> {
  const ships = [ids]
    .flat()
    .map((id) => combat.combatants.get(id)?.actor)
    .filter(isVessel)
    .map(({ uuid }) => uuid);
  return sendOrWarn({ type: "rollInitiative", ships }, combat);
}

async function endTurn(combat: Combat.Implementation): Promise<void> {
  const actor = combat.combatant?.actor;
  const whose = isVessel(actor) && { ship: actor.uuid, who: battleStateOf(combat).step?.who };
  const command = { type: "endTurn", ...whose } as const;
  if (await mayEndTurn(command)) await sendOrWarn(command, combat);
}

/** What each of a Combat's methods does in a battle. */
const ORDERS: Record<string, (combat: Combat.Implementation, ids: string | string[]) => Promise<void>> = {
  rollInitiative: rollFor,
  resetAll: (combat) => sendOrWarn({ type: "resetInitiative" }, combat),
  startCombat: (combat) => sendOrWarn({ type: "start" }, combat),
  nextTurn: endTurn,
  nextRound: (combat) => sendOrWarn({ type: "endRound" }, combat),
  previousTurn: (combat) => stepBack(combat, false),
  previousRound: (combat) => stepBack(combat, true),
};

/** In a battle, every button of Foundry's tracker becomes a command, so that it is ruled on and can be undone. */
export function withBattles(Base: typeof Combat): unknown {
  class WildspaceCombat extends Base {
    /** Foundry calls this unbound. */
    protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
      return isBattle(a.parent) ? compareInitiative(ranked(a), ranked(b)) : super._sortCombatants(a, b);
    }
  }
  for (const [name, order] of Object.entries(ORDERS))
    overrideWhen(WildspaceCombat, name, isBattle, async function (this: Combat.Implementation, ids: string) {
      await order(this, ids);
      return this;
    });
  return WildspaceCombat;
}
