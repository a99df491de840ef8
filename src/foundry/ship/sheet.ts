import { namedCrewOf } from "../../engine/state/vessel.ts";
import { moveHands, postOf } from "../../rulesets/3e/crew/posts.ts";
import { promote } from "../../rulesets/3e/crew/seating.ts";
import type { ShipRules } from "../../rulesets/3e/ship-rules.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { stateName } from "../../rulesets/3e/views/context.ts";
import { crewTab } from "../../rulesets/3e/views/crew-tab.ts";
import { joined } from "../../ui/i18n.ts";
import { t, template } from "../i18n.ts";
import { dataOf, TAB_BAR, tabPart } from "../sheets/actor-sheet.ts";
import { fieldset } from "../sheets/base/fields.ts";
import type { Context } from "../sheets/base/foundry-classes.ts";
import { VesselSheet } from "../sheets/vessel-sheet.ts";
import { itemsOf, peopleAt, vesselOf, weaponOf } from "../store/actors.ts";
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
    },
  };

  static override PARTS = {
    header: { template: template("sheets/header") },
    tabs: TAB_BAR,
    bridge: tabPart("bridge"),
    muster: tabPart("muster"),
    build: tabPart("build"),
    notes: tabPart("notes"),
  };

  static override TABS = {
    main: {
      tabs: ["bridge", "muster", "build", "notes"].map((id) => ({ id })),
      initial: "bridge",
      labelPrefix: "WILDSPACE.Tab",
    },
  };

  protected readonly itemType = "weapon";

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
      muster: !ship.creature && crewTab(t, ship, peopleAt(namedCrewOf(ship)), rules),
      weapons: itemsOf(actor, "weapon").map((item) => ({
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
        fieldset(actor, "Sheet.token", ["artRotation", "nonCombatant", "fearless", "creature"]),
      ],
    };
  }
}
