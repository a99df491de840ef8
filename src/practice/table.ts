import type { Galleon } from "../battle/galleon/state.ts";
import type { HotSeat } from "../battle/hot-seat.ts";
import type { Refusal } from "../battle/refusal.ts";
import { situationOf } from "../battle/rulesets.ts";
import { areEnemies, isOut, isWrecked } from "../battle/state/battle.ts";
import type { Ship } from "../battle/state/ship.ts";
import { GM } from "../battle/viewer.ts";
import { selfFlyingDue, turnOf } from "../tactics/autopilot.ts";
import type { Instruction } from "../views/order-book.ts";
import { NOTHING_SELECTED, type Selection } from "../views/panel/selection.ts";
import { otherShips, targetView } from "../views/panel/targets.ts";
import type { Look } from "../views/words.ts";
import { GalleonSeat } from "./galleon/seat.ts";
import { say } from "./words.ts";

/** The nearest enemy that a weapon bears on, or failing that the nearest. */
function likeliestTarget(look: Look, ship: Ship): string | null {
  const enemies = otherShips(look, ship).filter((other) => areEnemies(ship, other) && !isWrecked(other));
  return (enemies.find((other) => targetView(look, ship, other, false).inArc) ?? enemies[0])?.id ?? null;
}

/** A battle, and what the player has picked in it: whose panel is shown, and that ship's target. */
export class Table {
  readonly seat: HotSeat;
  readonly name: string;
  readonly galleonSeat = new GalleonSeat();
  selection: Selection = NOTHING_SELECTED;
  #shown = "";

  constructor(seat: HotSeat, name: string) {
    this.seat = seat;
    this.name = name;
    this.#showActive();
    this.galleonSeat.follow(seat.battle);
  }

  get look(): Look {
    return { ...situationOf(this.seat.battle, GM), say, tilt: 0 };
  }

  get ship(): Ship | undefined {
    return this.seat.battle.ships[this.#shown];
  }

  get galleon(): Galleon | undefined {
    return this.seat.battle.galleons[this.galleonSeat.shown];
  }

  /** The opening of the battle is not taken back. */
  get canUndo(): boolean {
    return (this.seat.history.at(-1)?.commands[0]?.type ?? "start") !== "start";
  }

  show(shipId: string): void {
    this.#shown = shipId;
    const target = this.ship ? likeliestTarget(this.look, this.ship) : null;
    this.selection = { ...NOTHING_SELECTED, target };
  }

  /** The ship that the autopilot should play next, if any. */
  get selfFlying(): string | undefined {
    return selfFlyingDue(this.seat.battle);
  }

  play(order: Instruction): Refusal | null {
    return this.#following(() =>
      this.seat.play(order.type === "autopilot" ? (situation) => turnOf(situation, order) : order),
    );
  }

  /** Goes back past the turns of ships that fly themselves, which would only be played again. */
  undo(): void {
    if (!this.canUndo) return;
    this.#following(() => {
      do this.seat.undo();
      while (this.selfFlying !== undefined && this.canUndo);
    });
  }

  #showActive(): void {
    const { order, ships } = this.seat.battle;
    this.show(order.active ?? Object.keys(ships)[0] ?? "");
  }

  /** Makes a change, then follows the turn if it has passed, and finds a new target for one that is gone. */
  #following<Answer>(change: () => Answer): Answer {
    const before = this.seat.battle.order;
    const answer = change();
    const { order, ships } = this.seat.battle;
    const target = ships[this.selection.target ?? ""];
    if (order.active !== before.active || order.round !== before.round) this.#showActive();
    else if (target && isOut(target) && !target.slot?.surrendered) this.show(this.#shown);
    else if (order.step !== before.step) this.selection = { ...this.selection, fighter: "", mark: "" };
    this.galleonSeat.follow(this.seat.battle);
    return answer;
  }
}
