import { closest } from "../../ui/dom/controls.ts";
import { verdictOf } from "../../ui/sides.ts";
import { hasType, host, isBattle, type TrackerPanel } from "../host.ts";
import { template } from "../i18n.ts";
import type {
  Application,
  Context,
  Part,
  RenderedParts,
  RenderOptions,
} from "../sheets/base/foundry-classes.ts";
import { updatedInPlace } from "../sheets/base/in-place.ts";
import { documentsOfCombat } from "../store/battle-documents.ts";
import { queueEdit } from "../store/edit.ts";
import { drawnContext } from "../store/view-context.ts";
import { battleControls, pressBattleButton } from "./battle-controls.ts";
import { closeMenu, watchMenu } from "./menu.ts";
import { TrackerRows } from "./summaries.ts";

/** Adds the GM's controls and the ships' summaries to a tracker. A fight of the host's gets only the panel of a deck fight. */
export function withBattleControls(Base: typeof Application): unknown {
  return class WildspaceTracker extends updatedInPlace(Base) {
    declare readonly viewed: Combat.Implementation | null;

    /** The round and combatant that were last scrolled to. */
    #shownTurn = "";
    readonly #rows = new TrackerRows();

    get #battle(): Combat.Implementation | null {
      return isBattle(this.viewed) ? this.viewed : null;
    }

    #panels(): TrackerPanel[] {
      return (this.viewed && host.deckFights?.panels(this.viewed)) ?? [];
    }

    protected override get isInPlace(): boolean {
      return this.#battle !== null;
    }

    protected override _configureRenderParts(options: object): Record<string, Part> {
      const { header, ...others } = super._configureRenderParts(options);
      return { ...(header && { header }), battle: { template: template("sheets/battle") }, ...others };
    }

    protected override async _preparePartContext(
      partId: string,
      context: Context,
      options: object,
    ): Promise<Context> {
      if (partId !== "battle") return super._preparePartContext(partId, context, options);
      const combat = this.#battle;
      const panels = this.#panels();
      if (!combat) return { panels, shown: panels.length > 0 };
      const verdict = verdictOf(drawnContext(documentsOfCombat(combat)));
      if (!game.user.isGM) return { verdict, panels, shown: verdict !== "" || panels.length > 0 };
      return { verdict, panels, shown: true, controls: battleControls(combat), menuId: `${this.id}-ws-menu` };
    }

    /** The rows have their full height before Foundry restores the scroll. */
    protected override async completeParts({ tracker }: RenderedParts): Promise<void> {
      if (tracker && this.#battle) await this.#rows.addTo(tracker, this.#battle);
    }

    /** Modules bind listeners to Foundry's parts at each render, so those are kept only while the focus is in them. */
    protected override keepsPart(part: HTMLElement): boolean {
      return part.dataset.applicationPart === "battle" || part.contains(part.ownerDocument.activeElement);
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      this.#shownTurn = "";
      // A hidden tab of the sidebar cannot be scrolled, so it is scrolled when it is shown.
      new ResizeObserver(() => this.#showTurn(true)).observe(this.element);
      this.element.addEventListener("click", (event) => this.#onClick(event), { capture: true });
      this.element.addEventListener("change", (event) => this.#onSetting(event), { capture: true });
      this.element.addEventListener("click", (event) => this.#onDeckClick(event), { capture: true });
      watchMenu(this.element);
    }

    #onClick(event: MouseEvent): void {
      const combat = this.#battle;
      const button = closest(
        event,
        ":is(.ws-row, .ws-summary) button, [data-battle], .combatant [data-action=rollInitiative]",
      );
      if (!combat || !button) return;
      const { battle } = button.dataset;
      // The second click of a double click would turn a switch back.
      if (event.detail > 1) return event.stopPropagation();
      if (!battle) return this.#rows.onClick(event, button, combat);
      // A switch leaves the menu open, as a tick does.
      if (battle !== "delegate") closeMenu(this.element);
      void pressBattleButton(combat, button.dataset);
    }

    /** The buttons of a deck fight's panel, and the die of one of our own crew, which a host would roll in its own way. */
    #onDeckClick(event: MouseEvent): void {
      const die = closest(event, ".combatant [data-action=rollInitiative]");
      const id = die?.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "";
      const actor = this.viewed?.combatants.get(id)?.actor;
      if (actor && hasType(actor, "crew")) {
        event.stopPropagation();
        return void this.viewed?.rollInitiative([id]);
      }
      const button = closest(event, "[data-panel] [data-press]");
      if (!button || event.detail > 1) return;
      const panel = this.#panels()[Number(button.closest<HTMLElement>("[data-panel]")?.dataset.panel)];
      void panel?.buttons.find(({ label }) => label === button.dataset.press)?.press();
    }

    #onSetting(event: Event): void {
      const combat = this.#battle;
      const control = closest(event, "[data-setting]") as HTMLInputElement | null;
      if (!combat || !control) return;
      // Foundry's tracker reads any change within it as an initiative typed by hand.
      event.stopPropagation();
      const { dataset, type, checked, value } = control;
      const state = { [dataset.setting ?? ""]: type === "checkbox" ? checked : value };
      void this.whileSaving(
        control,
        queueEdit(() => combat.update(host.turnState.update(state))),
      );
    }

    protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
      const combat = this.#battle;
      this.element.classList.toggle("ws-tracker", combat !== null);
      // Foundry's tracker throws when it is told only of a combat that it is not showing.
      const { renderData } = options;
      const padded = this.viewed &&
        Array.isArray(renderData) && {
          renderData: [...(renderData as unknown[]), { _id: this.viewed.id }],
        };
      await super._onRender(context, { ...options, ...padded });
      if (combat) this.#showTurn();
    }

    /** Scrolls to the active row once for each turn. Foundry does so only in a render that names the change. */
    #showTurn(isResized = false): void {
      const row = this.element?.querySelector<HTMLElement>(".ws-tracker .combatant.active");
      const turn = row ? `${this.viewed?.round} ${row.dataset.combatantId}` : "";
      // Asking whether the row is in sight lays out the whole list, so that is left until the turn changes.
      if (turn === this.#shownTurn && !isResized) return;
      const isInSight = !!row?.offsetParent;
      if (isInSight && turn !== this.#shownTurn) row.scrollIntoView({ block: "nearest" });
      this.#shownTurn = isInSight ? turn : "";
    }
  };
}
