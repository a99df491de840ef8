// What each tab of a ship's sheet shows, apart from the bridge.
import { namedCrewOf } from "../../engine/state/vessel.ts";
import { isInsider } from "../../engine/viewer.ts";
import type { ShipRules } from "../../rulesets/3e/state/ship-rules.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import {
  type DesignView,
  designView,
  holdView,
  type HoldView,
  weaponWorth,
} from "../../rulesets/3e/views/campaign/hold.ts";
import { type ShipViewContext } from "../../rulesets/3e/views/common/context.ts";
import { crewTab } from "../../rulesets/3e/views/crew-tab.ts";
import { joined } from "../../ui/i18n.ts";
import { host } from "../host.ts";
import { t } from "../i18n.ts";
import { type Fieldset, fieldset, type ItemRow } from "../sheets/base/fields.ts";
import type { Context } from "../sheets/base/foundry-classes.ts";
import { itemsOf, peopleAt, type VesselActor, vesselOf, weaponOf } from "../store/actors.ts";
import { documentsOf, outsideBattle, withPrizes } from "../store/battle-documents.ts";
import { rulesFor } from "../store/read.ts";
import { viewContext } from "../store/view-context.ts";
import { shownShip } from "./actors.ts";

interface CampaignTabs {
  hold: HoldView | false;
  canTrade: boolean;
  design: DesignView;
  /** Each weapon's tons and price, by its id. */
  worth: Record<string, string>;
  inWorld: boolean;
  /** Whether the game system has Items and coin that can go in the hold. */
  takesItems: boolean;
}

/** The context of a ship's Hold tab and of the top of its Construction tab. A ship in a compendium is shown alone. */
function campaignTabs(actor: VesselActor): Partial<CampaignTabs> {
  const around = shownShip(actor.uuid, (documents) => viewContext(withPrizes(documents)));
  const ship = around?.ship ?? vesselOf<Ship>(actor);
  const context =
    around?.context ??
    ({
      ...viewContext(documentsOf(outsideBattle())),
      rules: rulesFor(actor),
    } as ShipViewContext);
  if (ship.creature) return {};
  const worth = Object.entries(ship.weapons).map(([id, weapon]) => [id, weaponWorth(t, weapon)] as const);
  const hold = isInsider(context.viewer, ship) && holdView(context, ship);
  return {
    hold,
    canTrade: around !== null && hold && hold.canTrade,
    design: designView(context, ship),
    worth: Object.fromEntries(worth),
    inWorld: around !== null,
    takesItems: !!host.goods,
  };
}

function weaponRows(actor: VesselActor): ItemRow[] {
  return itemsOf(actor, "weapon")
    .filter((item) => !weaponOf(item).stowed)
    .map((item) => ({
      item,
      detail: joined(weaponOf(item).arcs.map((arc) => t(`Arc.${arc}`))),
    }));
}

function musterTab(actor: VesselActor): Context {
  const ship = vesselOf<Ship>(actor);
  return {
    muster: !ship.creature && crewTab(t, ship, peopleAt(namedCrewOf(ship)), rulesFor(actor) as ShipRules),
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
  };
}

/** Armour is typed on the ruleset's own scale. */
function hullFields(actor: VesselActor, ship: Ship, rules: ShipRules): Fieldset {
  if (ship.monster) return fieldset(actor, "Sheet.hull", ["tons", "keel", "beam"]);
  const sized = rules.defenceByFacing ? ["size", "baseArmourClass"] : [];
  const hull = fieldset(actor, "Sheet.hull", ["tons", "material", "ram", "keel", "beam", ...sized]);
  const [from, words] = [rules.armourBase, `Sheet.armour.${rules.guard}`];
  const reversed = {
    from,
    name: "system.armourRating",
    label: t(`${words}.label`),
    hint: t(`${words}.hint`, { from }),
  };
  return { ...hull, fields: hull.fields.toSpliced(1, 0, { value: from - ship.armourRating, reversed }) };
}

function buildTab(actor: VesselActor): Context {
  const ship = vesselOf<Ship>(actor);
  const rules = rulesFor(actor) as ShipRules;
  const ownSheet = host.ownSheets?.sheetOf(actor);
  // A monster's body follows its hit points, which are typed here only if it has no sheet of its own.
  const monsterFields = ownSheet
    ? []
    : ["monster.hitPoints.value", "monster.hitPoints.max", "monster.armourClass"];
  return {
    ...campaignTabs(actor),
    ownSheet,
    weapons: weaponRows(actor),
    parts: ship.parts,
    construction: [
      fieldset(actor, "Sheet.state", [
        ...(ship.monster ? monsterFields : ["hull.value", "hull.max"]),
        "speed",
        "side",
      ]),
      hullFields(actor, ship, rules),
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
              ...(rules.pursuit ? ["helm.strain"] : []),
            ],
      ),
      ...(ship.creature ? [] : [fieldset(actor, "Shipyard.listed", ["price", "hold", "airCapacity"])]),
      fieldset(actor, "Sheet.listedAs", ["sailedBy", "role"]),
      fieldset(actor, "Sheet.token", ["artRotation", "nonCombatant", "fearless", "creature"]),
    ],
  };
}

export const TAB_CONTEXTS: Partial<Record<string, (actor: VesselActor) => Context>> = {
  muster: musterTab,
  hold: campaignTabs,
  build: buildTab,
};
