import { knowsFigures } from "../../engine/viewer.ts";
import { moveHands, postOf } from "../../rulesets/3e/crew/posts.ts";
import { promote } from "../../rulesets/3e/crew/seating.ts";
import { hullState } from "../../rulesets/3e/state/constants.ts";
import { crewTab } from "../../rulesets/3e/views/crew-tab.ts";
import { shipRules } from "../../rulesets/index.ts";
import { joined } from "../../ui/i18n.ts";
import { seatDropped, unseat } from "../crew/seating.ts";
import { t, template } from "../i18n.ts";
import { dataOf, TAB_BAR, tabPart, WildspaceActorSheet } from "../sheets/actor-sheet.ts";
import { fieldset } from "../sheets/base/fields.ts";
import type { Context } from "../sheets/base/foundry-classes.ts";
import { actorAt, isCrew, itemsOf, namedCrewOf, personOf, type ShipActor, shipOf } from "../store/actors.ts";
import { editShip, rulesetOf } from "../store/edit.ts";
import { viewerFor } from "../store/read.ts";

/** The post, person or part that a button belongs to. */
type Row = Record<"post" | "uuid" | "part", string>;

type Edit = (ship: ReturnType<typeof shipOf>, row: Row) => void;

function editing(edit: Edit): (this: ShipSheet, event: Event, button: HTMLElement) => Promise<void> {
  return function (_event, button) {
    // Read now, since the button may be gone when the edit's turn comes.
    const row = { post: dataOf(button, "post"), uuid: dataOf(button, "uuid"), part: dataOf(button, "part") };
    return editShip(this.document, (ship) => edit(ship, row));
  };
}

export class ShipSheet extends WildspaceActorSheet<ShipActor> {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 560, height: 820 },
    actions: {
      unseat,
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

  protected shipId(): string {
    return this.document.uuid;
  }

  protected isStranger(): boolean {
    return (
      !this.document.testUserPermission(game.user, "OBSERVER") &&
      !knowsFigures(viewerFor(game.user), shipOf(this.document))
    );
  }

  protected override async _prepareContext(options: object): Promise<Context> {
    const actor = this.document;
    const ship = shipOf(actor);
    const people = namedCrewOf(ship).map(actorAt).filter(isCrew).map(personOf);
    const { tons, material, helm, ram, hull } = ship;
    const { seamanship } = shipRules(rulesetOf(actor));
    const tagline = [
      t("Sheet.tons", { tons }),
      t(`Material.${material}`),
      t(`HelmKind.${helm.kind}`),
      ram !== "none" && t(`Ram.${ram}`),
    ];
    return {
      ...(await super._prepareContext(options)),
      tagline: this.isStranger() ? t(`Hull.${hullState(hull)}`) : joined(tagline),
      panel: await this.station.panel(),
      muster: crewTab(t, ship, people, rulesetOf(actor)),
      weapons: itemsOf(actor, "weapon").map((item) => ({
        item,
        detail: joined(item.system.stored.arcs.map((arc) => t(`Arc.${arc}`))),
      })),
      parts: ship.parts,
      company: [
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
          ...(seamanship ? ["size", "baseArmourClass"] : []),
        ]),
        fieldset(actor, "Sheet.handling", [
          "maneuverClass",
          "helm.kind",
          "helm.rating",
          "helm.hours",
          ...(seamanship ? ["helm.strain"] : []),
        ]),
        fieldset(actor, "Sheet.token", ["artRotation", "nonCombatant"]),
      ],
    };
  }

  protected override async _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<void> {
    await seatDropped(this.document, actor, dataOf(event.target as HTMLElement, "post") || "deck");
  }
}
