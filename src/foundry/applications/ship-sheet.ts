import { moveHands, postOf } from "../../battle/crew/posts.ts";
import { promote, unseat } from "../../battle/crew/seating.ts";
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
import { seatDropped } from "./seating.ts";

type Edit = (
  ship: ReturnType<typeof shipOf>,
  button: HTMLElement,
  ruleset: ReturnType<typeof rulesetOf>,
) => void;

function editing(edit: Edit): (this: ShipSheet, event: Event, button: HTMLElement) => Promise<void> {
  return function (_event, button) {
    return editShip(this.document, (ship, ruleset) => edit(ship, button, ruleset));
  };
}

export class ShipSheet extends WildspaceActorSheet<ShipActor> {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 560, height: 820 },
    actions: {
      unseat: editing((ship, button, ruleset) => unseat(ship, dataOf(button, "uuid"), ruleset)),
      promote: editing((ship, button) => promote(ship, dataOf(button, "uuid"))),
      addHand: editing((ship, button) =>
        moveHands(postOf(ship, "deck"), postOf(ship, dataOf(button, "post")), 1),
      ),
      removeHand: editing((ship, button) =>
        moveHands(postOf(ship, dataOf(button, "post")), postOf(ship, "deck"), 1),
      ),
      heal: editing((ship, button) => (postOf(ship, dataOf(button, "post")).wounds = [])),
      addPart: editing(({ parts }) => {
        parts[foundry.utils.randomID()] = {
          name: say("Sheet.newPart"),
          hardness: 5,
          hitPoints: { value: 10, max: 10 },
        };
      }),
      removePart: editing(({ parts }, button) => delete parts[dataOf(button, "part")]),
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

  /** The muster shows other Actors, but is not redrawn under the user's fingers. */
  override refresh(): void {
    super.refresh();
    const idle =
      this.rendered && this.element.querySelector("[data-application-part=muster]:not(:focus-within)");
    if (idle && !this.isStranger()) void this.render({ parts: ["muster"] });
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
