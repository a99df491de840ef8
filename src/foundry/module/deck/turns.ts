// Keeps a deck fight's Combat and its ship battle in step. The host plays its rounds in its own way, and the referee
// tells the battle as each one ends. What is due is read from the documents, so any GM can go on after a reload.
import { refusal } from "../../../engine/refusal.ts";
import { isHeldStill } from "../../../rulesets/3e/boarding/maps.ts";
import { hasType, host, isBattle } from "../../host.ts";
import { warn } from "../../i18n.ts";
import { sendOperation } from "../../referee/operation.ts";
import { sendOrWarn } from "../../referee/send.ts";
import { isCrew } from "../../store/actors.ts";
import { currentHistory } from "../../store/history.ts";
import { isRuled } from "../../store/ruled.ts";
import { healthOf } from "../crew/health.ts";
import { isGuest } from "../crew/guest-crew.ts";
import { plainInitiative } from "./initiative.ts";
import type { END_DECK_FIGHT, FOLLOW_DECK_FIGHT } from "./operations.ts";
import { stopFrom } from "./order.ts";
import {
  fightsOf,
  type FightState,
  isCopyFor,
  mapsOf,
  recordOf,
  rowsOf,
  sceneOf,
  stateOf,
} from "./record.ts";

/** The fights that their battles have to catch up with: a round is over, a Combat is gone, or one is of format 2. */
function fightsDue(): string[] {
  const lost = game.combats.contents.flatMap(mapsOf).filter((id) => !sceneOf(game.combats.get(id)));
  const ahead = game.combats.filter((fight) => {
    const record = recordOf(fight);
    return !!record && (!record.decks || !!stateOf(fight)?.isRoundOver);
  });
  return [...lost, ...ahead.map(({ id }) => id)];
}

async function followFights(): Promise<void> {
  for (const fight of game.ready && game.user.isActiveGM ? fightsDue() : []) {
    const round = game.combats.get(fight)?.round ?? 0;
    warn(await sendOperation<typeof FOLLOW_DECK_FIGHT>("followDeckFight", { fight, round }));
  }
}

/** The state of a fight that has to wait for its ships. Null for any other Combat. */
function waiting(fight: Combat.Implementation): FightState | null {
  const state = stateOf(fight);
  if (!state || isHeldStill(state.context.battle)) return null;
  return state.isRoundOver || !state.hasMove ? state : null;
}

/** What Next Turn does in a fight that is waiting. */
async function moveShipsOn({ battle, isRoundOver }: FightState): Promise<void> {
  if (!game.user.isGM) warn(refusal("shipsHaveMove"));
  else if (isRoundOver) await followFights();
  else await battle.nextTurn();
}

/** Takes back the end of the deck's round if nothing has happened since, and otherwise the ships' last turn. */
async function stepShipsBack(fight: Combat.Implementation, { battle }: FightState): Promise<void> {
  if (!game.user.isGM) return warn(refusal("shipsHaveMove"));
  const last = currentHistory().live.findLast(({ scope }) => scope.combat === battle.id);
  if (last?.type === "endMapRound") await sendOrWarn({ type: "undo", entry: last.id });
  else if (fight.started) await battle.previousTurn();
}

/** The host's formula would look for figures that Wildspace's own crew lack. */
async function rollForOwnCrew(combat: Combat.Implementation, ids: string[]): Promise<string[]> {
  const own = combat.combatants.filter(
    ({ id, actor }) => ids.includes(id ?? "") && !!actor && hasType(actor, "crew"),
  );
  const rolls = own.flatMap(({ id, actor, isOwner }) =>
    isOwner && isCrew(actor) ? { _id: id, initiative: plainInitiative(actor) } : [],
  );
  if (rolls.length > 0) await combat.updateEmbeddedDocuments("Combatant", rolls);
  return ids.filter((id) => !own.some((one) => one.id === id));
}

/** Whether a deck fight's round has rows left in that direction, but none that has a turn. */
function isLastStop(fight: Combat.Implementation, direction: 1 | -1): boolean {
  const { turn, turns } = fight;
  if (!recordOf(fight) || turn === null || !turns[turn + direction]) return false;
  return stopFrom(rowsOf(fight), turn + direction, direction, turn) === undefined;
}

/** Carries a step of the tracker past the rows that have no turn, within the host's own write. */
function passOver(fight: Combat.Implementation, changes: object, options: object): void {
  const step = changes as { round?: number; turn?: number | null };
  const { direction } = options as { direction?: 1 | -1 };
  const { round = fight.round, turn = fight.turn } = step;
  if (!direction || turn === null || !recordOf(fight)) return;
  step.turn = stopFrom(rowsOf(fight), turn, direction, round === fight.round ? fight.turn : null) ?? turn;
}

/** Makes the buttons of either tracker move on whichever of the two has the move. */
export function withDeckFights(Base: typeof Combat): unknown {
  return class WildspaceDeckFight extends Base {
    override async nextTurn(): Promise<this> {
      // D35E passes the turn of a buff, which has no Actor, by itself. That must not cost a ship its turn.
      const state = this.combatant?.actor ? waiting(this) : null;
      const due = game.user.isGM && isBattle(this) && fightsOf(this).find((one) => stateOf(one)?.hasMove);
      if (state) await moveShipsOn(state);
      else if (due) await due.nextTurn();
      else if (isLastStop(this, 1)) return this.nextRound();
      else return super.nextTurn();
      return this;
    }

    override async nextRound(): Promise<this> {
      if (!waiting(this)) return super.nextRound();
      warn(refusal("shipsHaveMove"));
      return this;
    }

    override async previousTurn(): Promise<this> {
      const state = waiting(this);
      if (!state) return isLastStop(this, -1) ? this.previousRound() : super.previousTurn();
      await stepShipsBack(this, state);
      return this;
    }

    override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
      if (!recordOf(this)) return super.rollInitiative(ids, options);
      const hosts = await rollForOwnCrew(this, [ids].flat());
      return hosts.length > 0 ? super.rollInitiative(hosts, options) : this;
    }

    /** A battle's deck fights are ended before it is, so that their fallen are counted. */
    protected override async _preDelete(
      options: Combat.Database.PreDeleteOptions,
      user: User.Stored,
    ): Promise<boolean | undefined> {
      for (const { id } of game.user.isGM && !isRuled(options) ? fightsOf(this) : []) {
        const refused = await sendOperation<typeof END_DECK_FIGHT>("endDeckFight", { fight: id ?? "" });
        warn(refused);
        if (refused) return false;
      }
      return (await super._preDelete(options, user)) !== false;
    }
  };
}

/** Shows a token of nameless hands as defeated once it has no hit points, so that nobody has to mark it. */
export function withFallenHands(Base: typeof Combatant): unknown {
  return class WildspaceSquad extends Base {
    override get isDefeated(): boolean {
      if (super.isDefeated) return true;
      const actor = isCopyFor(this.parent?.id ?? null, this.actorId) && this.actor;
      if (!isCrew(actor)) return false;
      return (
        ((isGuest(actor) ? healthOf(actor).current.value : host.crew.read(actor).hitPoints.value) ?? 1) <= 0
      );
    }
  };
}

/** While the ships fight on, their rounds move the world's clock, so the deck's rounds must not move it too. */
function keepClock(fight: Combat.Implementation, _changes: object, options: object): void {
  const { worldTime } = options as { worldTime?: { delta: number } };
  const state = worldTime?.delta && stateOf(fight);
  if (state && !isHeldStill(state.context.battle)) worldTime.delta = 0;
}

export function keepFightsInStep(): void {
  Hooks.on("preUpdateCombat", keepClock);
  Hooks.on("preUpdateCombat", passOver);
  // D35E also calls this hook itself, with a Combatant or with nothing in place of the changes.
  Hooks.on("updateCombat", (combat, changes?: object) => {
    if (changes && "round" in changes && recordOf(combat)) void followFights();
  });
  for (const hook of ["deleteCombat", "deleteScene", "userConnected", "ready"] as const)
    Hooks.on(hook, () => void followFights());
}
