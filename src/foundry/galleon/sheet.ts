import type { Galleon } from "../../rulesets/galleon/state.ts";
import { statusText } from "../../rulesets/galleon/views/summary.ts";
import { closest } from "../../ui/dom/controls.ts";
import { joined } from "../../ui/i18n.ts";
import { refitLock } from "../documents/refit-guard.ts";
import { t, template } from "../i18n.ts";
import { dataOf, TAB_BAR, tabPart } from "../sheets/actor-sheet.ts";
import type { Context, Part } from "../sheets/base/foundry-classes.ts";
import { VesselSheet } from "../sheets/vessel-sheet.ts";
import { vesselOf } from "../store/actors.ts";

function loadGalleonUi(): Promise<typeof import("./lazy.ts")> {
  return import("./lazy.ts");
}

function part(name: string): Part {
  return { template: template(`galleon/${name}`), scrollable: [""] };
}

function action(
  name: "addModule" | "shiftWeapon" | "joinBattle",
  data = "",
): (this: GalleonSheet, event: Event, button: HTMLElement) => Promise<void> {
  return async function (_event, button) {
    await (await loadGalleonUi())[name](this.document, data && dataOf(button, data));
  };
}

export class GalleonSheet extends VesselSheet {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 980, height: 925 },
    actions: {
      addModule: action("addModule", "kind"),
      shiftWeapon: action("shiftWeapon", "weapon"),
      joinBattle: action("joinBattle"),
    },
  };

  static override PARTS = {
    header: { template: template("sheets/header") },
    tabs: TAB_BAR,
    bridge: part("bridge"),
    plan: part("build"),
    muster: part("muster"),
    notes: tabPart("notes"),
  };

  static override TABS = {
    main: {
      tabs: ["bridge", "plan", "muster", "notes"].map((id) => ({ id })),
      initial: "bridge",
      labelPrefix: "WILDSPACE.Tab",
    },
  };

  protected readonly itemTypes = ["module"];

  protected override async _prepareContext(options: object): Promise<Context> {
    const ship = vesselOf<Galleon>(this.document);
    const context = await super._prepareContext(options);
    const tagline = joined([t("Galleon.tagline", { size: ship.size }), statusText(t, ship)]);
    if (this.isStranger()) return { ...context, tagline };
    const { sheetContext } = await loadGalleonUi();
    return { ...context, tagline, panel: await this.panel.view(), ...sheetContext(this.document) };
  }

  protected override async _preparePartContext(
    id: string,
    context: Context,
    options: object,
  ): Promise<Context> {
    const prepared = await super._preparePartContext(id, context, options);
    return id === "plan" && refitLock(this.document) ? { ...prepared, editable: false } : prepared;
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", (event) => this.#onPlanKey(event));
  }

  #onPlanKey(event: KeyboardEvent): void {
    const tile = closest(event, ".ws-tile[data-item-id]");
    const moves = event.key.startsWith("Arrow") && this.isEditable;
    if (!tile || !(moves || event.key === "Enter" || event.key === " ")) return;
    // Foundry would pan the canvas, or pause the game.
    event.preventDefault();
    event.stopPropagation();
    if (moves)
      void loadGalleonUi().then(({ nudge }) => nudge(this.document, dataOf(tile, "item-id"), event.key));
    else tile.click();
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const space = dataOf(event.target as HTMLElement, "cell");
    return (await loadGalleonUi()).fitDropped(this.document, item, space);
  }
}
