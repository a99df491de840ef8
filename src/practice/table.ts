import type { LocalBattle } from "../engine/local-battle.ts";
import type { Refusal } from "../engine/refusal.ts";
import { areEnemies, isOut, isWrecked } from "../engine/state/battle.ts";
import { GM } from "../engine/viewer.ts";
import type { Ship } from "../rulesets/3e/state/ship.ts";
import { NOTHING_SELECTED, type Selection } from "../rulesets/3e/views/panel/selection.ts";
import { otherShips, targetView } from "../rulesets/3e/views/panel/targets.ts";
import { selfFlyingDue, turnOf } from "../rulesets/autopilots.ts";
import type { Galleon } from "../rulesets/galleon/state.ts";
import { contextOf } from "../rulesets/index.ts";
import type { Instruction } from "../ui/clicks.ts";
import type { ViewContext } from "../ui/i18n.ts";
import { GalleonSelection } from "./galleon/seat.ts";
import { t } from "./words.ts";

/** The nearest enemy that a weapon bears on, or failing that the nearest. */
function likeliestTarget(context: ViewContext, ship: Ship): string | null {
  const enemies = otherShips(context, ship).filter((other) => areEnemies(ship, other) && !isWrecked(other));
  return (enemies.find((other) => targetView(context, ship, other, false).inArc) ?? enemies[0])?.id ?? null;
}

/** A battle, and what the player has picked in it: whose panel is shown, and that ship's target. */
export class Table {
  readonly local: LocalBattle;
  readonly name: string;
  readonly galleonSelection = new GalleonSelection();
  selection: Selection = NOTHING_SELECTED;
  #shown = "";

  constructor(local: LocalBattle, name: string) {
    this.local = local;
    this.name = name;
    this.#showActive();
    this.galleonSelection.follow(local.battle);
  }

  get context(): ViewContext {
    return { ...contextOf(this.local.battle, GM), t, tilt: 0 };
  }

  get ship(): Ship | undefined {
    return this.local.battle.ships[this.#shown];
  }

  get galleon(): Galleon | undefined {
    return this.local.battle.galleons[this.galleonSelection.shown];
  }

  /** The opening of the battle is not taken back. */
  get canUndo(): boolean {
    return (this.local.history.at(-1)?.commands[0]?.type ?? "start") !== "start";
  }

  show(shipId: string): void {
    this.#shown = shipId;
    const target = this.ship ? likeliestTarget(this.context, this.ship) : null;
    this.selection = { ...NOTHING_SELECTED, target };
  }

  /** The ship that the autopilot should play next, if any. */
  get selfFlying(): string | undefined {
    return selfFlyingDue(this.local.battle);
  }

  play(order: Instruction): Refusal | null {
    return this.#following(() =>
      this.local.play(order.type === "autopilot" ? (context) => turnOf(context, order) : order),
    );
  }

  /** Goes back past the turns of ships that fly themselves, which would only be played again. */
  undo(): void {
    if (!this.canUndo) return;
    this.#following(() => {
      do this.local.undo();
      while (this.selfFlying !== undefined && this.canUndo);
    });
  }

  #showActive(): void {
    const { order, ships } = this.local.battle;
    this.show(order.active ?? Object.keys(ships)[0] ?? "");
  }

  /** Makes a change, then follows the turn if it has passed, and finds a new target for one that is gone. */
  #following<Answer>(change: () => Answer): Answer {
    const before = this.local.battle.order;
    const answer = change();
    const { order, ships } = this.local.battle;
    const target = ships[this.selection.target ?? ""];
    if (order.active !== before.active || order.round !== before.round) this.#showActive();
    else if (target && isOut(target) && !target.slot?.surrendered) this.show(this.#shown);
    else if (order.step !== before.step) this.selection = { ...this.selection, fighter: "", mark: "" };
    this.galleonSelection.follow(this.local.battle);
    return answer;
  }
}
