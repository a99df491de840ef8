import { moveHands, postOf } from "../../battle/crew/posts.ts";
import { promote } from "../../battle/crew/seating.ts";
import { shipRules } from "../../battle/rulesets.ts";
import { knowsFigures } from "../../battle/viewer.ts";
import { hullState } from "../../rules/ships.ts";
import { musterOf } from "../../views/muster.ts";
import { joined } from "../../views/words.ts";
import { actorAt, isCrew, itemsOf, namedCrewOf, personOf, type ShipActor, shipOf } from "../state/actors.ts";
import { editShip, rulesetOf } from "../state/edit.ts";
import { viewerFor } from "../state/read.ts";
import { say, template } from "../words.ts";
import { dataOf, TAB_BAR, tabPart, WildspaceActorSheet } from "./actor-sheet.ts";
import { fieldset } from "./editing.ts";
import type { Context } from "./mixins.ts";
import { seatDropped, unseat } from "./seating.ts";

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
          name: say("Sheet.newPart"),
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
      say("Sheet.tons", { tons }),
      say(`Material.${material}`),
      say(`HelmKind.${helm.kind}`),
      ram !== "none" && say(`Ram.${ram}`),
    ];
    return {
      ...(await super._prepareContext(options)),
      tagline: this.isStranger() ? say(`Hull.${hullState(hull)}`) : joined(tagline),
      panel: await this.station.panel(),
      muster: musterOf(say, ship, people, rulesetOf(actor)),
      weapons: itemsOf(actor, "weapon").map((item) => ({
        item,
        detail: joined(item.system.stored.arcs.map((arc) => say(`Arc.${arc}`))),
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
