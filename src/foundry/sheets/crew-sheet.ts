import { refusal } from "../../engine/refusal.ts";
import { isWeaponFeat, meetsPrerequisites } from "../../rulesets/3e/crew/feats.ts";
import { postHeldBy } from "../../rulesets/3e/crew/posts.ts";
import type { Panel } from "../../rulesets/3e/views/panel/panel.ts";
import { joined, postName } from "../../ui/i18n.ts";
import { shipInPlay } from "../crew/service.ts";
import { loadGalleonUi } from "../galleon/station.ts";
import { t, template, warn } from "../i18n.ts";
import { type CrewActor, isGalleon, isShip, itemsOf, personOf, shipOf } from "../store/actors.ts";
import { TAB_BAR, tabPart, WildspaceActorSheet } from "./actor-sheet.ts";
import { fieldset } from "./base/fields.ts";
import type { Context } from "./base/foundry-classes.ts";
import { addAttack, attackRows, removeAttack } from "./crew-attacks.ts";

function featRows(actor: CrewActor): object[] {
  const person = personOf(actor);
  return itemsOf(actor, "feat").map((item) => {
    const feat = item.system.stored;
    const unchosen = isWeaponFeat(feat.kind) && feat.family === null;
    const warning = unchosen
      ? t("Sheet.chooseFamily")
      : !meetsPrerequisites(person, feat) && t(`Prerequisite.${feat.kind}`);
    return { item, warning, detail: isWeaponFeat(feat.kind) && feat.family && t(`Family.${feat.family}`) };
  });
}

/** The ship's panel, cut down to what this post works. */
function postPanel(panel: Panel, post: string, name: string): Context {
  return {
    ...panel,
    weapons: panel.weapons.filter(({ id }) => id === post),
    unfigured: panel.unfigured.filter(({ id }) => id === post),
    seamanship: post === "helm" && panel.seamanship,
    deck: panel.deck?.fighter.name === name && { ...panel.deck, fighters: [] },
    volley: null,
    helm: post === "helm" && panel.helm,
  };
}

export class CrewSheet extends WildspaceActorSheet<CrewActor> {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 520, height: 660 },
    actions: { addAttack, removeAttack },
  };

  static override PARTS = {
    header: { template: template("sheets/header") },
    tabs: TAB_BAR,
    bridge: tabPart("post"),
    figures: tabPart("figures"),
    notes: tabPart("notes"),
  };

  static override TABS = {
    main: {
      tabs: [{ id: "bridge", label: "WILDSPACE.Tab.post" }, { id: "figures" }, { id: "notes" }],
      initial: "bridge",
      labelPrefix: "WILDSPACE.Tab",
    },
  };

  protected readonly itemType = "feat";

  protected shipId(): string {
    return shipInPlay(this.document)?.uuid ?? "";
  }

  protected isStranger(): boolean {
    return !this.document.testUserPermission(game.user, "OBSERVER");
  }

  protected override async _prepareContext(options: object): Promise<Context> {
    const actor = this.document;
    const { level, hitPoints, armourClass } = personOf(actor);
    const shipActor = actor.isOwner ? shipInPlay(actor) : undefined;
    const ship = isShip(shipActor) ? shipOf(shipActor) : undefined;
    const post = (ship && postHeldBy(ship, actor.uuid)) ?? "";
    const panel = ship && (await this.station.panel());
    const within = (parent: string, ...keys: string[]): string[] => keys.map((key) => `${parent}.${key}`);
    return {
      ...(await super._prepareContext(options)),
      tagline: this.isStranger()
        ? ""
        : joined([
            t("Sheet.level", { level }),
            t("Sheet.hitPoints", hitPoints),
            t("Sheet.armourClass", { armourClass }),
          ]),
      berth: ship && { ship, post: postName(t, { post, weapon: ship.weapons[post]?.name ?? null }) },
      panel: panel && postPanel(panel, post, actor.name),
      galleon:
        isGalleon(shipActor) &&
        (await (await loadGalleonUi()).postContext(shipActor.uuid, actor.uuid, this.galleonStation.picks)),
      feats: featRows(actor),
      attacks: attackRows(actor, this.id),
      figures: [
        fieldset(actor, "Sheet.health", [
          ...within("hitPoints", "value", "max"),
          "armourClass",
          "initiative",
          "tiedDown",
          "fallen",
        ]),
        fieldset(actor, "Sheet.training", [
          "level",
          "casterLevel",
          "baseAttack",
          "gunnery",
          ...within("abilities", "dexterity", "intelligence"),
        ]),
        fieldset(actor, "Sheet.saves", within("saves", "fortitude", "reflex", "will")),
        fieldset(actor, "Sheet.skills", [
          ...within("skills", "repair", "pilot", "spot", "hide"),
          ...within("ranks", "siegeEngineer", "shipbuilding", "shipwright"),
        ]),
        fieldset(actor, "Galleon.skills", within("skills", "driving", "strength", "technology")),
      ],
    };
  }

  protected override _onDropActor(_event: DragEvent, { name }: Actor.Implementation): Promise<void> {
    return Promise.resolve(warn(refusal("Drop.onCrew", { name })));
  }

  /** A feat's weapons are chosen on its own sheet. */
  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const dropped = await super._onDropItem(event, item);
    const feat = itemsOf(this.document, "feat").find((own) => own === dropped);
    if (feat && isWeaponFeat(feat.system.stored.kind) && !feat.system.stored.family)
      await feat.sheet?.render(true);
    return dropped;
  }
}
