import { namedCrewOf } from "../../engine/state/vessel.ts";
import { moveHands, postOf } from "../../rulesets/3e/crew/posts.ts";
import { promote } from "../../rulesets/3e/crew/seating.ts";
import type { ShipRules } from "../../rulesets/3e/ship-rules.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { stateName } from "../../rulesets/3e/views/context.ts";
import { crewTab } from "../../rulesets/3e/views/crew-tab.ts";
import { joined } from "../../ui/i18n.ts";
import { openCampaignForm } from "../campaign/open.ts";
import { hasType, host } from "../host.ts";
import { t, template } from "../i18n.ts";
import { dataOf, TAB_BAR, tabPart } from "../sheets/actor-sheet.ts";
import { fieldset } from "../sheets/base/fields.ts";
import type { Context } from "../sheets/base/foundry-classes.ts";
import { VesselSheet } from "../sheets/vessel-sheet.ts";
import { isShip, itemsOf, peopleAt, vesselOf, weaponOf } from "../store/actors.ts";
import { editShip } from "../store/edit.ts";
import { rulesFor } from "../store/read.ts";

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
        return openCampaignForm(dataOf(button, "form"), this.document, { item: dataOf(button, "item-id") });
      },
      addCargo,
    },
  };

  static override PARTS = {
    header: { template: template("sheets/header") },
    tabs: TAB_BAR,
    bridge: tabPart("bridge"),
    muster: tabPart("muster"),
    hold: tabPart("hold"),
    build: tabPart("build"),
    notes: tabPart("notes"),
  };

  static override TABS = {
    main: {
      tabs: ["bridge", "muster", "hold", "build", "notes"].map((id) => ({ id })),
      initial: "bridge",
      labelPrefix: "WILDSPACE.Tab",
    },
  };

  protected readonly itemTypes = ["weapon", "cargo"];

  /** What lies in another ship's hold is moved, where Foundry would copy it. */
  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const { parent, id, pack } = item;
    const inHold = hasType(item, "cargo") || (hasType(item, "weapon") && weaponOf(item).stowed);
    if (!inHold || pack || !isShip(parent) || parent.uuid === this.document.uuid)
      return super._onDropItem(event, item);
    // The drop is over before its dialog is answered.
    void openCampaignForm("transfer", parent, { item: id ?? "", other: this.document.uuid });
    return null;
  }

  protected override async _prepareContext(options: object): Promise<Context> {
    const actor = this.document;
    const ship = vesselOf<Ship>(actor);
    const rules = rulesFor(actor) as ShipRules;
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
      panel: await this.panel.view(),
      ...(await import("../campaign/tabs.ts")).campaignTabs(actor),
      muster: !ship.creature && crewTab(t, ship, peopleAt(namedCrewOf(ship)), rules),
      weapons: itemsOf(actor, "weapon")
        .filter((item) => !weaponOf(item).stowed)
        .map((item) => ({
          item,
          detail: joined(weaponOf(item).arcs.map((arc) => t(`Arc.${arc}`))),
        })),
      parts: ship.parts,
      company: ship.creature
        ? [fieldset(actor, "Creature.own", ["hands.grade", "hands.skill", "hands.attack", "hands.save"])]
        : [
            fieldset(actor, "Sheet.company", ["crew.min", "crew.max", "crew.lost", "crew.refill"]),
            fieldset(
              actor,
              "Sheet.hands",
              ["grade", "armourClass", "hitPoints", "save", "skill", "attack", "damage", "helmsmanLevel"].map(
                (key) => `hands.${key}`,
              ),
            ),
          ],
      construction: [
        fieldset(actor, "Sheet.state", ["hull.value", "hull.max", "speed", "side"]),
        fieldset(actor, "Sheet.hull", [
          "tons",
          "armourRating",
          "material",
          "ram",
          "keel",
          "beam",
          ...(rules.defenceByFacing ? ["size", "baseArmourClass"] : []),
        ]),
        fieldset(
          actor,
          "Sheet.handling",
          ship.creature
            ? ["maneuverClass", "helm.rating"]
            : [
                "maneuverClass",
                "helm.kind",
                "helm.rating",
                "helm.hours",
                ...(rules.chase ? ["helm.strain"] : []),
              ],
        ),
        ...(ship.creature ? [] : [fieldset(actor, "Shipyard.listed", ["price", "hold", "airCapacity"])]),
        fieldset(actor, "Sheet.token", ["artRotation", "nonCombatant", "fearless", "creature"]),
      ],
    };
  }
}
