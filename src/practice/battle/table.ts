import type { Instruction } from "../../engine/autopilot.ts";
import type { BattleFile, PracticeSetting } from "../../engine/battle-file.ts";
import type { Command } from "../../engine/command.ts";
import { vesselsOf } from "../../engine/context.ts";
import { seededDice } from "../../engine/dice/seeded.ts";
import { type Answer, isRefusal, refusal, type Refusal } from "../../engine/refusal.ts";
import { resolve } from "../../engine/resolve.ts";
import type { BattleContext } from "../../engine/ruleset.ts";
import type { Battle } from "../../engine/state/battle.ts";
import { inBattle, sideOf } from "../../engine/state/vessel.ts";
import { GM, sees, type Viewer } from "../../engine/viewer.ts";
import type { LocalBattle, Played } from "../../referee/local-battle.ts";
import { AUTOPILOTS } from "../../rulesets/autopilots.ts";
import type { ViewContext } from "../../ui/i18n.ts";
import { verdictOf } from "../../ui/sides.ts";
import { t } from "../words.ts";
import { delegations, viewerOf } from "./sides.ts";

export interface Setting extends PracticeSetting {
  name: string;
  /** The sample that it was set up from, if any. */
  sample: string | null;
}

/**
 * The battle on the practice table, and who may do what in it. The referee takes every order as the GM's, so a
 * player's order is first tried with their own rights.
 */
export class Table {
  readonly local: LocalBattle;
  readonly setting: Setting;

  constructor(local: LocalBattle, setting: Setting) {
    this.local = local;
    this.setting = setting;
  }

  /** A vessel with no side goes by its id, until it takes a prize and gives the side its name. */
  get side(): string | null {
    const { side } = this.setting;
    const lone = vesselsOf(this.local.context)[side ?? ""];
    return lone && lone.side === lone.name ? lone.side : side;
  }

  /** Whether the autopilot has every side but the player's. If not, the player commands them all, as the GM. */
  get againstComputer(): boolean {
    const { side } = this;
    const { context } = this.local;
    const others = inBattle(vesselsOf(context)).filter(
      (vessel) => sideOf(vessel) !== side && vessel.slot.takenFrom !== side,
    );
    return side !== null && others.every(({ id }) => context.battle.selfFlying.includes(id));
  }

  viewerIn(battle: Battle): Viewer {
    const { side, setting } = this;
    return side !== null && this.againstComputer
      ? viewerOf({ ...this.local.opening, battle }, side, setting.openBook)
      : GM;
  }

  /** The battle as the player may know it. */
  get context(): ViewContext {
    return { ...this.local.context, viewer: this.viewerIn(this.local.battle), t, tilt: 0 };
  }

  /** Blank until the battle is over. An enemy that is still hidden keeps it going. */
  get verdict(): string {
    return verdictOf({ ...this.local.context, t, tilt: 0 });
  }

  /** The vessels that wait for the player's orders, the most pressing first. */
  get due(): string[] {
    const isOwn = this.#isFlownByHand();
    return this.verdict ? [] : AUTOPILOTS.due(this.local.context).filter(isOwn);
  }

  /** The vessel that the autopilot should play next, if any. */
  get computerDue(): string | undefined {
    const isOwn = this.#isFlownByHand();
    return this.verdict ? undefined : AUTOPILOTS.due(this.local.context).find((id) => !isOwn(id));
  }

  /** Whether the autopilot has stopped in mid-turn for the player to answer. It waits until they do. */
  get awaitsAnswer(): boolean {
    const { context, battle } = this.local;
    return (
      this.computerDue === battle.order.active &&
      AUTOPILOTS.of(battle).awaitsReaction?.(battle) === true &&
      inBattle(vesselsOf(context)).some(({ id, slot }) => !slot.defeated && this.#isFlownByHand()(id))
    );
  }

  #isFlownByHand(): (id: string) => boolean {
    const { viewer, battle } = this.context;
    return (id) => viewer.owns(id) && !battle.selfFlying.includes(id);
  }

  get canUndo(): boolean {
    return (this.local.history.at(-1)?.index ?? -1) >= this.setting.setUp;
  }

  /** Carries out the player's order. A refusal says whether the same order would pass with an override. */
  async play(order: Instruction): Promise<Answer | null> {
    if (this.verdict) return refusal("Practice.over");
    const { context } = this;
    if (
      "ship" in order &&
      order.ship !== undefined &&
      !context.viewer.owns(order.ship) &&
      !this.#endsOwnRound(order)
    )
      return refusal("notYourShip", { ship: vesselsOf(context)[order.ship]?.name ?? order.ship });
    if (order.type === "autopilot" || order.override || order.type === "start") return this.local.send(order);
    const refused = trial({ ...this.local.context, viewer: context.viewer }, order);
    return refused
      ? { ...refused, overridable: !trial(this.local.context, { ...order, override: true }) }
      : this.local.send(order);
  }

  /** A character's round is ended in the name of the active ship, which may be the enemy's. */
  #endsOwnRound(order: Instruction): boolean {
    return (
      order.type === "endTurn" &&
      order.who !== undefined &&
      this.context.viewer.owns(this.local.battle.order.step?.ship ?? "")
    );
  }

  /** Plays the turn that the autopilot owes, or the rest of one that it paused. */
  async playComputer(): Promise<Refusal | null> {
    const ship = this.computerDue;
    return ship === undefined ? null : this.local.send({ type: "autopilot", ship });
  }

  /** Hands every other side to the autopilot, or takes them all back. `side` is for a battle with none chosen. */
  async setOpponent(on: boolean, side: string): Promise<Refusal | null> {
    const { context } = this.local;
    const chosen = inBattle(vesselsOf(context)).some((vessel) => context.rules.vessel.isPlayed(vessel));
    if (on && !chosen) this.setting.side = side;
    for (const command of delegations(Object.values(vesselsOf(context)), on ? this.side : null, on)) {
      const refused = await this.local.send(command);
      if (refused) return refused;
    }
    return null;
  }

  /** Corrects the entry at `index`. A refusal does not name a ship that the player has not seen. */
  async amend(index: number, command: Command): Promise<Answer | null> {
    const refused = await this.local.send(command, index);
    const { context } = this;
    const named = Object.values(refused?.values ?? {});
    const tells = Object.values(vesselsOf(context)).some(
      (vessel) => !sees(context.viewer, vessel) && named.includes(vessel.name),
    );
    return tells ? refusal("Practice.laterUnseen") : refused;
  }

  /** Goes back past the autopilot's turns, which would only be played again, to the player's last decision. */
  async undo(): Promise<Refusal | null> {
    for (;;) {
      const last = this.local.history.at(-1);
      if (!last || !this.canUndo) return null;
      const refused = await this.local.send({ type: "undo", entry: String(last.index), alone: true });
      const isComputers = this.computerDue !== undefined && !this.awaitsAnswer;
      if (refused || !(isComputers || handedOverTogether(this.local.history.at(-1), last))) return refused;
    }
  }

  toFile(): BattleFile {
    const { name, sample, ...practice } = this.setting;
    return { ...this.local.toFile(), name, practice };
  }

  /** The file as it is written, without the fields that only a script needs. */
  toSaved(): object {
    const { commands, dice, ...file } = this.toFile();
    return dice.length > 0 ? { ...file, dice } : file;
  }
}

/** Whether two entries come from one press of the opponent's switch, which hands over each side in turn. */
function handedOverTogether(...entries: (Played | undefined)[]): boolean {
  const [first, second] = entries.map((entry) => entry?.command as Command | undefined);
  return first?.type === "delegate" && second?.type === "delegate" && first.on === second.on;
}

/** Why a command would be refused, found without using the battle's dice. */
function trial(context: BattleContext, command: Command): Refusal | null {
  const outcome = resolve(context, command, seededDice(0));
  // Which die a typed face is for depends on the other dice.
  return isRefusal(outcome) && outcome.refused !== "badFace" ? outcome : null;
}
