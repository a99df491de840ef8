import { sees } from "../../engine/viewer.ts";
import { viewsOf } from "../../rulesets/views.ts";
import { clickOn, closest } from "../../ui/dom/controls.ts";
import { cardOf } from "../data/models.ts";
import { host } from "../host.ts";
import { template } from "../i18n.ts";
import { sendOrWarn } from "../referee/send.ts";
import type { Context, Part, RenderedParts, RenderOptions } from "../sheets/base/foundry-classes.ts";
import { CombatTracker } from "../sheets/base/mixins.ts";
import { SheetPanel } from "../sheets/panel.ts";
import { documentsOf, scopeOfCombat } from "../store/battle-documents.ts";
import { queueEdit } from "../store/edit.ts";
import { viewContext, withinBattle } from "../store/view-context.ts";
import { partialsLoaded, renderHtml } from "../templates.ts";

/** For each ship, the latest card of an attack that this user may read. */
function latestAttacks(): Map<string, string> {
  const latest = new Map<string, string>();
  for (const message of game.messages) {
    const card = cardOf(message);
    if (!card || card.undone || !message.visible || !message.isContentVisible) continue;
    for (const { type, ship } of card.events)
      if (type === "attack" || type === "gunfire") latest.set(ship.id, message.id);
  }
  return latest;
}

function onSummaryClick(event: MouseEvent, button: HTMLElement, combat: Combat.Implementation): void {
  const row = button.closest<HTMLElement>("[data-combatant-id]");
  const shipId = combat.combatants.get(row?.dataset.combatantId ?? "")?.actor?.uuid ?? "";
  // A click on the row itself selects the token.
  event.stopPropagation();
  const message = game.messages.get(button.dataset.card ?? "");
  if (message)
    return void new foundry.applications.sidebar.apps.ChatPopout({ message } as never).render({
      force: true,
    });
  if (button.dataset.order === "rollInitiative")
    return void sendOrWarn({ type: "rollInitiative", ships: [shipId] }, combat);
  void new SheetPanel(() => shipId).order(clickOn(button, event));
}

async function addSummaries(list: HTMLElement, combat: Combat.Implementation): Promise<void> {
  const documents = documentsOf(scopeOfCombat(combat));
  const context = viewContext(documents);
  const attacks = latestAttacks();
  for (const [id, { actor, combatant }] of documents.vessels) {
    const shown = withinBattle(context, actor);
    const row = combatant && list.querySelector(`.combatant[data-combatant-id="${combatant.id}"]`);
    if (!shown || !row) continue;
    const { ship } = shown;
    // Foundry lists a combatant whose token alone is hidden.
    if (!sees(context.viewer, ship)) {
      row.remove();
      continue;
    }
    // A Combatant with no name of its own may still hold the one that its token had.
    if (!combatant._source.name) row.querySelector(".name")?.replaceChildren(ship.name);
    const views = viewsOf(shown.context.rules);
    const extras = { latestAttack: attacks.get(id), inTracker: true, gm: game.user.isGM };
    const html = await renderHtml(views.templates.summary, {
      ...views.summary(shown.context, ship),
      ...extras,
    });
    row.insertAdjacentHTML("beforeend", html);
  }
}

/** Foundry's own tracker, with the GM's controls for the battle, and a summary of the ship under each name. */
export class WildspaceTracker extends CombatTracker {
  declare readonly viewed: Combat.Implementation | null;

  /** The round and combatant that were last scrolled to. */
  #shownTurn = "";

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
    const combat = this.viewed;
    if (!combat || !game.user.isGM) return {};
    const [{ battleControls }] = await Promise.all([import("./battle-controls.ts"), partialsLoaded()]);
    return { controls: await battleControls(combat) };
  }

  /** The rows have their full height before Foundry restores the scroll. */
  protected override async completeParts({ tracker }: RenderedParts): Promise<void> {
    if (tracker && this.viewed) await addSummaries(tracker, this.viewed);
  }

  /** Modules bind listeners to Foundry's parts at each render, so those are kept only while the focus is in them. */
  protected override keepsPart(part: HTMLElement): boolean {
    return part.dataset.applicationPart === "battle" || part.contains(part.ownerDocument.activeElement);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.#shownTurn = "";
    // A hidden tab of the sidebar cannot be scrolled, so it is scrolled when it is shown.
    new ResizeObserver(() => this.#showTurn()).observe(this.element);
    this.element.addEventListener("click", (event) => this.#onClick(event), { capture: true });
    this.element.addEventListener("change", (event) => this.#onSetting(event), { capture: true });
  }

  #onClick(event: MouseEvent): void {
    const combat = this.viewed;
    const button = closest(event, ".ws-summary button, [data-battle]");
    if (!combat || !button) return;
    const { battle } = button.dataset;
    if (!battle) return onSummaryClick(event, button, combat);
    void import("./battle-controls.ts").then(({ pressBattleButton }) => pressBattleButton(combat, battle));
  }

  #onSetting(event: Event): void {
    const combat = this.viewed;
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
    const combat = this.viewed;
    // Foundry's tracker throws when it is told only of a combat that it is not showing.
    const { renderData } = options;
    const padded = Array.isArray(renderData) && {
      renderData: [...(renderData as unknown[]), { _id: combat?.id }],
    };
    await super._onRender(context, { ...options, ...padded });
    this.#showTurn();
  }

  /** Scrolls to the active row once for each turn. Foundry does so only in a render that names the change. */
  #showTurn(): void {
    const row = this.element?.querySelector<HTMLElement>(".combatant.active");
    const turn = row?.offsetParent ? `${this.viewed?.round} ${row.dataset.combatantId}` : "";
    if (turn && turn !== this.#shownTurn) row?.scrollIntoView({ block: "nearest" });
    this.#shownTurn = turn;
  }
}
