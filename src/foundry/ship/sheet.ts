import { hasSameWords } from "../../engine/history/still-stands.ts";
import { valueAt } from "../../engine/plain-data.ts";
import { refusal } from "../../engine/refusal.ts";
import { cargoKind } from "../../rulesets/3e/campaign/goods.ts";
import { moveHands, postOf } from "../../rulesets/3e/crew/posts.ts";
import { promote } from "../../rulesets/3e/crew/seating.ts";
import { type Cargo, CARGO_FIELDS } from "../../rulesets/3e/state/campaign.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { stateName } from "../../rulesets/3e/views/common/context.ts";
import { joined } from "../../ui/i18n.ts";
import { carriesGoods, HOLD_DRAG, moveDroppedWeapon, openCampaignForm } from "../campaign/open.ts";
import { downloadOrWarn } from "../download.ts";
import { hasType, host, ownType } from "../host.ts";
import { t, template, warn } from "../i18n.ts";
import { dataOf, TAB_BAR, tabPart, tabsOf } from "../sheets/actor-sheet.ts";
import type { Context } from "../sheets/base/foundry-classes.ts";
import { saveEdit } from "../sheets/base/saving.ts";
import { VesselSheet } from "../sheets/vessel-sheet.ts";
import { actorAt, figuresOf, isShip, itemsOf, vesselOf } from "../store/actors.ts";
import { queueEdit } from "../store/edit.ts";
import { editShip } from "./actors.ts";
import { TAB_CONTEXTS } from "./tabs.ts";

/** The post, person or part that a button belongs to. */
type Row = Record<"post" | "uuid" | "part", string>;

type Edit = (ship: Ship, row: Row) => void;

function editing(edit: Edit): (this: ShipSheet, event: Event, button: HTMLElement) => Promise<void> {
  return function (_event, button) {
    // Read now, since the button may be gone when the edit's turn comes.
    const row = { post: dataOf(button, "post"), uuid: dataOf(button, "uuid"), part: dataOf(button, "part") };
    return editShip(this.document, (ship) => edit(ship, row));
  };
}

/** A new lot of ammunition has this many shots, and takes no room. */
const SHOTS = 20;

/** Makes a lot, and opens it to be filled in. */
async function addCargo(this: ShipSheet, _event: Event, button: HTMLElement): Promise<void> {
  const family = dataOf(button, "family");
  const data = family
    ? {
        name: t("Hold.shotName", { family: t(`Family.${family}`) }),
        system: { ammunition: family, quantity: SHOTS, tons: 0 },
      }
    : { name: t("Hold.newCargo") };
  const [item] =
    (await this.document.createEmbeddedDocuments("Item", [
      { ...data, type: host.typeName("cargo") },
    ] as never)) ?? [];
  await item?.sheet?.render(true);
}

/** The lot aboard a ship that dropped cargo would join. The server may have rewritten the lot's description. */
function lotLike(ship: Actor.Implementation, dropped: Cargo): Item.Implementation | undefined {
  const isAlike = ({ description, ...lot }: Cargo): boolean =>
    cargoKind({ ...lot, description: dropped.description }) === cargoKind(dropped) &&
    hasSameWords(description, dropped.description);
  return itemsOf(ship, "cargo").find((lot) => isAlike(figuresOf(lot, CARGO_FIELDS)));
}

export class ShipSheet extends VesselSheet {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 560, height: 820 },
    actions: {
      promote: editing((ship, { uuid }) => promote(ship, uuid)),
      addHand: editing((ship, { post }) => moveHands(postOf(ship, "deck"), postOf(ship, post), 1)),
      removeHand: editing((ship, { post }) => moveHands(postOf(ship, post), postOf(ship, "deck"), 1)),
      heal: editing((ship, { post }) => (postOf(ship, post).wounds = [])),
      addPart: editing(({ parts }) => {
        parts[foundry.utils.randomID()] = {
          name: t("Sheet.newPart"),
          hardness: 5,
          hitPoints: { value: 10, max: 10 },
        };
      }),
      removePart: editing(({ parts }, { part }) => delete parts[part]),
      form(this: ShipSheet, _event: Event, button: HTMLElement): Promise<void> {
        const [form, prize] = [dataOf(button, "form"), dataOf(button, "prize")];
        return prize
          ? openCampaignForm(form, actorAt(prize), { other: this.document.uuid })
          : openCampaignForm(form, this.document, { item: dataOf(button, "item-id") });
      },
      addCargo,
      async setUpDeck(this: ShipSheet): Promise<void> {
        await host.deckFights?.setUp(this.document);
      },
      async hull(this: ShipSheet): Promise<void> {
        await (
          await downloadOrWarn(() => import("../tools/importer/hull-picker.ts"))
        )?.chooseHull(this.document);
      },
    },
  };

  static override PARTS = {
    header: { template: template("sheets/header") },
    tabs: TAB_BAR,
    bridge: tabPart("bridge"),
    muster: tabPart("muster"),
    deck: tabPart("deck"),
    hold: tabPart("hold"),
    build: tabPart("build"),
    notes: tabPart("notes"),
  };

  static override TABS = tabsOf("bridge", "muster", "deck", "hold", "build", "notes");

  protected readonly itemTypes = ["weapon", "cargo"];

  /** Foundry lets only an owner drop, but whoever commands a ship may put things in its hold. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override _onDragStart(event: DragEvent): void {
    const lot = this.document.items.get(dataOf(event.target as HTMLElement, "item-id"));
    if (!valueAt(lot?._source, ["system", "item"])) return super._onDragStart(event);
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: HOLD_DRAG, uuid: lot?.uuid }));
  }

  #notEditable(): void {
    const values = { name: this.document.name };
    warn(this.document.pack ? refusal("inCompendium") : refusal("Loot.ownerDrops", values));
  }

  protected override async _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<void> {
    return this.isEditable ? super._onDropActor(event, actor) : this.#notEditable();
  }

  /** Another vessel's weapon or cargo is moved, where Foundry would copy it. New cargo joins a lot of its kind. */
  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const { document } = this;
    const { parent, id } = item;
    const isCargo = hasType(item, "cargo");
    if (parent?.uuid === document.uuid) return this.isEditable ? super._onDropItem(event, item) : null;
    // The drop is over before its dialog is answered.
    if (host.goods && !ownType(item)) return void openCampaignForm("loadItem", document, { item: item.uuid });
    if ((isCargo || hasType(item, "weapon")) && carriesGoods(parent) && carriesGoods(document))
      return isShip(parent)
        ? void openCampaignForm("transfer", parent, { item: id ?? "", other: document.uuid })
        : moveDroppedWeapon(item, document);
    if (!this.isEditable) return this.#notEditable();
    if (!isCargo) return super._onDropItem(event, item);
    const dropped = figuresOf<Cargo>(item, CARGO_FIELDS);
    // Queued, so that a second drop finds the lot that the first has made.
    return queueEdit(() => {
      const lot = lotLike(document, dropped);
      const edit = { path: "system.quantity", label: item.name, typed: `+${dropped.quantity}` };
      return lot ? saveEdit(lot, edit, null) : super._onDropItem(event, item);
    });
  }

  protected override async _prepareContext(options: object): Promise<Context> {
    const ship = vesselOf<Ship>(this.document);
    const { tons, material, helm, ram, hull } = ship;
    const tagline = ship.creature
      ? [t("Creature.name"), t("Sheet.tons", { tons })]
      : [
          t("Sheet.tons", { tons }),
          t(`Material.${material}`),
          t(`HelmKind.${helm.kind}`),
          ram !== "none" && t(`Ram.${ram}`),
        ];
    return {
      ...(await super._prepareContext(options)),
      tagline: this.isStranger() ? stateName(t, hull, ship.creature) : joined(tagline),
    };
  }

  /** The plan is drawn only while its tab is open. */
  async #deckContext(): Promise<Context> {
    if (this.tabGroups.main !== "deck") return {};
    const plan = (await downloadOrWarn(() => import("../deck/tab.ts")))?.deckContext(this.document);
    return { ...plan, canSetUpDeck: !!host.deckFights && game.user.isGM && !this.document.pack };
  }

  protected tabContext(id: string): Context | Promise<Context> {
    if (id === "deck") return this.#deckContext();
    return id === "bridge" ? this.bridgeContext() : (TAB_CONTEXTS[id]?.(this.document) ?? {});
  }
}
