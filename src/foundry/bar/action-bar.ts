// The bar above the hotbar. It is always on the page, and is empty for a user with no part in a battle under way.
import { memoize } from "es-toolkit";
import { refusal } from "../../engine/refusal.ts";
import { type BarModel, shownOffers } from "../../ui/action-bar.ts";
import { bindControls } from "../../ui/dom/controls.ts";
import { ToolbarKeys } from "../../ui/dom/toolbar.ts";
import { blockedBy } from "../../ui/i18n.ts";
import { type Station, StationPicker, stationsOf } from "../../ui/stations.ts";
import { pointAt } from "../canvas/overlay.ts";
import { hasType, host } from "../host.ts";
import { t, template } from "../i18n.ts";
import type { Context, RenderedParts } from "../sheets/base/foundry-classes.ts";
import { HandlebarsApplication } from "../sheets/base/mixins.ts";
import { SheetPanel } from "../sheets/panel.ts";
import { actorAt, isCrew, isVessel } from "../store/actors.ts";
import { documentsOfCombat, viewedBattle } from "../store/battle-documents.ts";
import { drawnContext } from "../store/view-context.ts";

/** A user with more stations than this picks one from a list. */
const MOST_PORTRAITS = 3;

/** Why no order would be taken, whoever's turn it is. */
function holdText(): string {
  const paused = game.paused && !game.user.isGM ? refusal("paused") : null;
  return blockedBy(t, game.users.activeGM ? paused : refusal("noReferee"));
}

function runningBattle(): Combat.Implementation | null {
  const combat = viewedBattle();
  return combat?.started ? combat : null;
}

class ActionBar extends HandlebarsApplication {
  static override DEFAULT_OPTIONS: object = {
    id: "wildspace-bar",
    classes: ["wildspace"],
    window: { frame: false, positioned: false },
    actions: { panel: this.#openPanel },
  };

  static override PARTS = { bar: { template: template("bar/bar") } };

  readonly showsBattle = true;
  readonly keys = new ToolbarKeys();
  readonly #picker = new StationPicker();
  /** Each station keeps what was picked on it. They are keyed by vessel as well, since a person may change ship. */
  readonly #panels = new Map<string, SheetPanel>();
  #station: Station | undefined;

  /** Opens the sheet or the window that has the rest of a station's orders. */
  static #openPanel(this: ActionBar): void {
    const actor = actorAt(this.#station?.id ?? "");
    if (isCrew(actor) && !hasType(actor, "crew")) host.crew.openPost?.(actor);
    else void actor?.sheet?.render({ force: true, tab: "bridge" } as never);
  }

  /** Shows a station until the turn changes, or with `false` lets the bar follow the turn again. */
  pick(id: string, picked = true): void {
    if (picked) this.#picker.pick(id);
    else this.#picker.unpick(id);
    this.refresh();
  }

  override refresh(): void {
    if (this.#station || runningBattle()) super.refresh();
  }

  #panelOf({ ship: { id: shipId }, person }: Station): SheetPanel {
    const personId = person?.id ?? null;
    const key = `${shipId} ${personId}`;
    const panel =
      this.#panels.get(key) ??
      new SheetPanel(
        () => shipId,
        () => this.refresh(),
        () => personId,
        { choosesTarget: true },
      );
    this.#panels.set(key, panel);
    return panel;
  }

  protected override _prepareContext(): Promise<Context> {
    const combat = runningBattle();
    this.#station = undefined;
    if (!combat) this.#panels.clear();
    return Promise.resolve(combat ? this.#viewOf(combat) : {});
  }

  #viewOf(combat: Combat.Implementation): Context {
    const documents = documentsOfCombat(combat);
    const context = drawnContext(documents);
    const stations = stationsOf(context);
    const barOf = memoize((one: Station): BarModel =>
      this.#panelOf(one).bar({ context, ship: one.ship, documents }),
    );
    const station = (this.#station = this.#picker.choose(context, stations, barOf));
    if (!station) return {};
    const bar = barOf(station);
    const held = holdText();
    const { name, img } = station.person ?? station.ship;
    const few = stations.length <= MOST_PORTRAITS;
    const all = stations.map((one) => ({
      value: one.id,
      label: (one.person ?? one.ship).name,
      img: (one.person ?? one.ship).img,
      selected: one === station,
      due: few && barOf(one).due,
    }));
    return {
      ...bar,
      name,
      img,
      held,
      shipName: station.person && station.ship.name,
      offers: shownOffers(bar.offers),
      others: few ? all.filter(({ selected }) => !selected) : [],
      stations: few ? [] : all,
      canUndoMove: this.#panelOf(station).canUndoMove(),
    };
  }

  /** Foundry lays the foot of the screen out as a column, which the hotbar ends. */
  protected override _insertElement(element: HTMLElement, options?: object): unknown {
    const foot = document.getElementById("ui-bottom");
    if (!foot) return super._insertElement(element, options);
    return foot.insertBefore(element, foot.querySelector(":scope > #hotbar"));
  }

  protected override _replaceHTML(parts: RenderedParts, content: HTMLElement, options: object): void {
    const pointed = content.querySelector("[data-weapon]:is(:hover, :focus)");
    this.keys.keepingFocus(() => super._replaceHTML(parts, content, options));
    // A button that is taken away from under the pointer sends no event, and would leave its arc on the map.
    if (pointed && !pointed.isConnected) pointAt(null);
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const panel = (): SheetPanel | undefined => this.#station && this.#panelOf(this.#station);
    this.keys.watch(this.element);
    bindControls(this.element, {
      order: (click) => panel()?.order(click),
      select: (name, value) => (name === "station" ? this.pick(value) : panel()?.select(name, value)),
      point: (weaponId) => panel()?.point(weaponId),
    });
  }
}

export function offerActionBar(): void {
  let bar: ActionBar | undefined;
  game.keybindings.register(host.id, "bar", {
    name: "WILDSPACE.Bar.key",
    hint: "WILDSPACE.Bar.keyHint",
    editable: [{ key: "KeyB" }],
    onDown: () => bar?.keys.enter(".offers button") ?? false,
  });
  Hooks.once("ready", () => void (bar = new ActionBar()).render({ force: true }));
  Hooks.on("controlToken", ({ actor }, controlled) => {
    if (isVessel(actor)) bar?.pick(actor.uuid, controlled);
  });
  for (const hook of ["pauseGame", "userConnected"] as const) Hooks.on(hook, () => bar?.refresh());
  // Turning the tracker to another battle changes no document.
  let viewed: Combat.Implementation | null = null;
  Hooks.on("renderCombatTracker", () => {
    if (viewed !== runningBattle()) bar?.refresh();
    viewed = runningBattle();
  });
}
