import type { Instruction } from "../engine/autopilot.ts";
import { vesselsOf } from "../engine/context.ts";
import type { LocalBattle } from "../engine/local-battle.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { AUTOPILOTS } from "../rulesets/autopilots.ts";
import type { UiPort } from "../ui/dispatch.ts";
import { t } from "../ui/english.ts";
import type { ViewContext } from "../ui/i18n.ts";
import { PanelController, type VesselInContext } from "../ui/panel-controller.ts";
import type { PanelViews } from "../ui/ruleset-views.ts";

/** The battle on the practice table, the vessel on show, and its panel. */
export class Table {
  readonly local: LocalBattle;
  readonly name: string;
  readonly panel: PanelController;
  #shownId = "";
  #due = "";

  constructor(local: LocalBattle, name: string, panelOf: (rules: Ruleset) => PanelViews, ui: UiPort) {
    this.local = local;
    this.name = name;
    this.panel = new PanelController(panelOf, { ui, shown: () => this.shown });
    this.#follow();
  }

  get context(): ViewContext {
    return { ...this.local.context, t, tilt: 0 };
  }

  get shown(): VesselInContext | null {
    const { context } = this;
    const ship = vesselsOf(context)[this.#shownId];
    return ship ? { context, ship } : null;
  }

  get target(): string | null {
    return this.shown && this.panel.selectionFor(this.shown).target;
  }

  /** The opening of the battle is not taken back. */
  get canUndo(): boolean {
    return (this.local.history.at(-1)?.commands[0]?.type ?? "start") !== "start";
  }

  /** The vessel that the autopilot should play next, if any. */
  get selfFlying(): string | undefined {
    return AUTOPILOTS.selfFlyingDue(this.local.context);
  }

  show(id: string): void {
    this.#shownId = id;
    this.panel.aim(true);
  }

  play(order: Instruction): Refusal | null {
    const refused = this.local.play(AUTOPILOTS.commandsFor(order));
    this.#follow();
    return refused;
  }

  /** Goes back past the turns of vessels that fly themselves, which would only be played again. */
  undo(): void {
    if (!this.canUndo) return;
    do this.local.undo();
    while (this.selfFlying !== undefined && this.canUndo);
    this.#follow();
  }

  /** Shows the next vessel that is waited for whenever that changes, and finds a new target for one that is gone. */
  #follow(): void {
    const { battle } = this.local;
    const { round, active } = battle.order;
    const waitedFor = active === null ? AUTOPILOTS.due(this.context) : [active];
    const due = JSON.stringify([round, waitedFor]);
    if (due === this.#due) return this.panel.aim(false);
    this.#due = due;
    this.show(waitedFor[0] ?? Object.keys(vesselsOf(this.context))[0] ?? "");
  }
}
