import { namedCrewOf } from "../../engine/state/vessel.ts";
import type { Galleon } from "../../rulesets/galleon/state.ts";
import { galleonCrewTab } from "../../rulesets/galleon/views/crew-tab.ts";
import { statusText } from "../../rulesets/galleon/views/summary.ts";
import { closest } from "../../ui/dom/controls.ts";
import { joined } from "../../ui/i18n.ts";
import { carriesGoods, moveDroppedWeapon } from "../campaign/open.ts";
import { refitLock } from "../documents/refit-guard.ts";
import { hasType } from "../host.ts";
import { t, template } from "../i18n.ts";
import { dataOf, TAB_BAR, tabPart, tabsOf } from "../sheets/actor-sheet.ts";
import { fieldset } from "../sheets/base/fields.ts";
import type { Context, Part } from "../sheets/base/foundry-classes.ts";
import { VesselSheet } from "../sheets/vessel-sheet.ts";
import { peopleAt, type VesselActor, vesselOf } from "../store/actors.ts";
import { combatantOf, viewedBattle } from "../store/battle-documents.ts";
import { queueEdit } from "../store/edit.ts";
import { viewerFor } from "../store/read.ts";
import { planEditorView } from "./plan-editor-view.ts";
import { addModule, fitDropped, nudge, shiftWeapon } from "./plan-edits.ts";

async function join(actor: VesselActor): Promise<void> {
  const { token } = actor;
  const combat = viewedBattle() ?? (await Combat.implementation.create({ active: true }));
  if (!combat || combatantOf(combat, actor.uuid)) return;
  const place = token && { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden };
  await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id, ...place }]);
}

/** Puts a galleon in the tracker with no need of a token or a scene, and opens a Combat if there is none. */
function joinBattle(actor: VesselActor): Promise<unknown> {
  // Each join waits for the last, or two quick ones would each open a Combat.
  return queueEdit(() => join(actor));
}

function part(name: string): Part {
  return { template: template(`galleon/${name}`), scrollable: [""] };
}

function action(
  run: (actor: VesselActor, value: string) => Promise<unknown>,
  data = "",
): (this: GalleonSheet, event: Event, button: HTMLElement) => Promise<void> {
  return async function (_event, button) {
    await run(this.document, data && dataOf(button, data));
  };
}

export class GalleonSheet extends VesselSheet {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 980, height: 925 },
    actions: {
      addModule: action(addModule, "module-kind"),
      shiftWeapon: action(shiftWeapon, "weapon"),
      joinBattle: action(joinBattle),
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

  static override TABS = tabsOf("bridge", "plan", "muster", "notes");

  protected readonly itemTypes = ["module"];

  protected override async _prepareContext(options: object): Promise<Context> {
    const ship = vesselOf<Galleon>(this.document);
    const context = await super._prepareContext(options);
    const tagline = joined([t("Galleon.tagline", { size: ship.size }), statusText(t, ship)]);
    return { ...context, tagline };
  }

  protected tabContext(id: string): Context | Promise<Context> {
    const actor = this.document;
    const ship = vesselOf<Galleon>(actor);
    const viewing = { t, viewer: viewerFor(game.user) };
    switch (id) {
      case "bridge":
        return this.bridgeContext();
      case "plan":
        return {
          editor: planEditorView(viewing, actor),
          construction: [
            fieldset(actor, "Sheet.figures", ["size", "speedRating", "defence", "side", "fearless"]),
            fieldset(actor, "Sheet.listedAs", ["sailedBy", "role"]),
          ],
          ...(refitLock(actor) && { editable: false }),
        };
      case "muster":
        return {
          muster: galleonCrewTab(viewing, ship, peopleAt(namedCrewOf(ship))),
          company: [fieldset(actor, "Sheet.company", ["crew", "hands.attack", "hands.skill"])],
        };
      default:
        return {};
    }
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
    if (moves) void nudge(this.document, dataOf(tile, "item-id"), event.key);
    else tile.click();
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const space = dataOf(event.target as HTMLElement, "cell");
    const { document } = this;
    const isMoved =
      item.parent?.uuid !== document.uuid && carriesGoods(item.parent) && carriesGoods(document);
    return hasType(item, "weapon") && isMoved
      ? moveDroppedWeapon(item, document, dataOf(event.target as HTMLElement, "module"))
      : fitDropped(document, item, space);
  }
}
