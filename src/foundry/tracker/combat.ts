import { type Answer, refusal } from "../../engine/refusal.ts";
import { compareInitiative, type Ranked } from "../../engine/turn-order.ts";
import { isInsider } from "../../engine/viewer.ts";
import { counted } from "../../ui/i18n.ts";
import { overrideWhen } from "../documents/override.ts";
import { newerDocumentRefusal } from "../format.ts";
import { host, isBattle } from "../host.ts";
import { t, warn } from "../i18n.ts";
import { sendOperation } from "../referee/operation.ts";
import { sendOrWarn } from "../referee/send.ts";
import { inCurrentWindow } from "../sheets/base/browser-windows.ts";
import { mayEndTurn } from "../sheets/end-turn.ts";
import { crewed, isVessel } from "../store/actors.ts";
import { battleStateOf, combatStateOf } from "../store/battle-documents.ts";
import { currentHistory } from "../store/history.ts";
import { viewerFor } from "../store/read.ts";
import { isRuled } from "../store/ruled.ts";
import type { END_BATTLE } from "./ending.ts";

function byInitiative({ initiative }: Combatant.Implementation): Ranked {
  return { id: "", slot: { initiative, rollOff: [] } };
}

function withState(combatant: Combatant.Implementation): Ranked {
  return { id: combatant.actor?.uuid ?? combatant.id ?? "", slot: combatStateOf(combatant) };
}

async function stepBack(combat: Combat.Implementation, wholeRound: boolean): Promise<void> {
  if (!game.user.isGM) return warn(refusal("gmOnly"));
  const commands = currentHistory().rewindable(combat.id, wholeRound).length;
  const choice =
    commands === 0
      ? "stepBack"
      : await foundry.applications.api.DialogV2.wait({
          ...inCurrentWindow(),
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

type CombatMethod = (this: Combat.Implementation, ...args: [string | string[]]) => Promise<unknown>;

/**
 * In a battle, every button of Foundry's tracker becomes a command, so that it is ruled on and can be undone.
 * The command is sent from Foundry's own class, because other modules wrap its methods and expect to be called.
 * The subclass goes straight there, past the host's rules for its own fights.
 */
export function withBattles(Base: typeof Combat): unknown {
  class WildspaceCombat extends Base {
    /** Foundry calls this unbound. */
    protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
      if (!isBattle(a.parent)) return super._sortCombatants(a, b);
      // Foundry sorts at every change, and a Combatant's whole state is needed only to break a tie.
      const ranked = a.initiative === b.initiative ? withState : byInitiative;
      return compareInitiative(ranked(a), ranked(b));
    }
  }
  const core = Combat.prototype as unknown as Record<string, CombatMethod>;
  for (const [name, order] of Object.entries(ORDERS)) {
    const original = core[name];
    core[name] = async function (...args) {
      if (!isBattle(this)) return original?.apply(this, args);
      await order(this, args[0]);
      return this;
    };
    const viaCore: CombatMethod = async function (...args) {
      return core[name]?.apply(this, args);
    };
    overrideWhen(WildspaceCombat, name, isBattle, viaCore);
  }
  return WildspaceCombat;
}

/** Hides a ship whose token alone is hidden. Foundry's tracker and other modules' all go by `visible`. */
export function withHiddenShips(Base: typeof Combatant): unknown {
  return class WildspaceCombatant extends Base {
    override get visible(): boolean {
      const { actor, token } = this;
      const isUnseen = token?.hidden && isVessel(actor) && !isInsider(viewerFor(game.user), crewed(actor));
      return super.visible && !isUnseen;
    }
  };
}

/** Has the referee end a Combat that is ours to end. Undefined for any other, which Foundry simply deletes. */
function endByReferee(combat: Combat.Implementation): Promise<Answer | null> | undefined {
  const isOurs = combat.started && isBattle(combat) && !newerDocumentRefusal(combat);
  return isOurs
    ? sendOperation<typeof END_BATTLE>("endBattle", { combat: combat.id ?? "" })
    : host.endCombat?.(combat);
}

/** Turns the deletion of a battle into an order, whether it comes from the tracker, a macro or another module. */
export function withEndings(Base: typeof Combat): unknown {
  return class WildspaceEnding extends Base {
    protected override async _preDelete(
      options: Combat.Database.PreDeleteOptions,
      user: User.Stored,
    ): Promise<boolean | undefined> {
      const ended = game.user.isGM && !isRuled(options) ? endByReferee(this) : undefined;
      if (!ended) return (await super._preDelete(options, user)) !== false;
      warn(await ended);
      return false;
    }
  };
}
