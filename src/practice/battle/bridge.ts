import { vesselsOf } from "../../engine/context.ts";
import { vesselsIn } from "../../engine/events.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { isOutOfBattle } from "../../engine/status.ts";
import { viewsOf } from "../../rulesets/index.ts";
import type { UiPort } from "../../ui/dispatch.ts";
import { PanelController, type VesselInContext } from "../../ui/panel-controller.ts";
import type { Table } from "./table.ts";

/** The lists that take turns beneath a ship's weapons. */
export const TABS = ["crew", "deck", "orders"] as const;

/** The vessel whose controls are on show, which is always one of the player's, and what is picked on them. */
export class Bridge {
  readonly table: Table;
  readonly panel: PanelController;
  /** Null until the player picks one. */
  tab: string | null = null;
  #shownId = "";
  #moment = "";
  /** The target at each length of the history, so that Undo brings it back too. */
  readonly #targets: (string | null)[] = [];

  constructor(table: Table, ui: UiPort) {
    this.table = table;
    this.panel = new PanelController((rules) => viewsOf(rules).panel, { ui, shown: () => this.shown });
    this.follow();
  }

  get shown(): VesselInContext | null {
    const { context } = this.table;
    const ship = vesselsOf(context)[this.#shownId];
    return ship && context.viewer.owns(ship.id) ? { context, ship } : null;
  }

  get target(): string | null {
    const { shown } = this;
    return shown && this.panel.selectionFor(shown).target;
  }

  show(id: string): void {
    this.#shownId = id;
    this.tab = null;
    this.panel.aim(true);
  }

  aimAt(id: string | null): void {
    if (id !== null && id !== this.target && id !== this.#shownId) this.panel.select("target", id);
  }

  /** Call this before each command. */
  noteTarget(): void {
    this.#targets[this.table.local.history.length] = this.target;
  }

  async undo(): Promise<Refusal | null> {
    const refused = await this.table.undo();
    this.follow();
    this.aimAt(this.#targets[this.table.local.history.length] ?? null);
    return refused;
  }

  /** Shows the vessel that is waited for whenever that changes, and finds a new target for one that is gone. */
  follow(): void {
    const { context, due, awaitsAnswer } = this.table;
    const { round, active, step } = context.battle.order;
    const moment = JSON.stringify([round, active, step, due[0], awaitsAnswer]);
    if (moment !== this.#moment || !this.shown) {
      const id = due[0] ?? (awaitsAnswer ? this.#answering() : undefined) ?? this.#anyOwn();
      if (id !== this.#shownId || due.length > 0 || this.target === null) this.show(id);
      if (awaitsAnswer) this.aimAt(active);
    }
    this.#moment = moment;
    this.panel.aim(false);
  }

  /** The player's vessel for which the autopilot has paused. */
  #answering(): string | undefined {
    const { local, context } = this.table;
    const events = local.history.at(-1)?.events ?? [];
    return events
      .flatMap(vesselsIn)
      .findLast((id) => context.viewer.owns(id) && id !== context.battle.order.active);
  }

  /** The vessel on show while it is still fighting, or else another. */
  #anyOwn(): string {
    const { context } = this.table;
    const own = Object.values(vesselsOf(context)).filter(({ id }) => context.viewer.owns(id));
    const fighting = own.filter((vessel) => !isOutOfBattle(context, vessel));
    return (fighting.find(({ id }) => id === this.#shownId) ?? fighting[0] ?? own[0])?.id ?? "";
  }
}
