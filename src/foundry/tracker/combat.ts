import { refusal } from "../../engine/refusal.ts";
import { compareInitiative, type Ranked } from "../../engine/turn-order.ts";
import { counted } from "../../ui/i18n.ts";
import { t, warn } from "../i18n.ts";
import { sendOrWarn } from "../referee/send.ts";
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

/** Every button of Foundry's tracker becomes a command, so that it is ruled on and can be undone. */
export class WildspaceCombat extends Combat {
  /** Foundry calls this unbound. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return compareInitiative(ranked(a), ranked(b));
  }

  override async rollInitiative(ids: string | string[]): Promise<this> {
    const actors = [ids].flat().map((id) => this.combatants.get(id)?.actor);
    await sendOrWarn(
      { type: "rollInitiative", ships: actors.filter(isVessel).map(({ uuid }) => uuid) },
      this,
    );
    return this;
  }

  override async resetAll(): Promise<this> {
    await sendOrWarn({ type: "resetInitiative" }, this);
    return this;
  }

  override async startCombat(): Promise<this> {
    await sendOrWarn({ type: "start" }, this);
    return this;
  }

  override async nextTurn(): Promise<this> {
    const actor = this.combatant?.actor;
    await sendOrWarn(
      { type: "endTurn", ...(isVessel(actor) && { ship: actor.uuid, who: battleStateOf(this).step?.who }) },
      this,
    );
    return this;
  }

  override async nextRound(): Promise<this> {
    await sendOrWarn({ type: "endRound" }, this);
    return this;
  }

  override async previousTurn(): Promise<this> {
    await stepBack(this, false);
    return this;
  }

  override async previousRound(): Promise<this> {
    await stepBack(this, true);
    return this;
  }
}
