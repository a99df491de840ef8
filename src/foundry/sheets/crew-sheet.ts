import { partition } from "es-toolkit";
import { refusal } from "../../engine/refusal.ts";
import type { Feat } from "../../engine/state/person.ts";
import { isWeaponFeat, meetsPrerequisites } from "../../rulesets/classic/feats.ts";
import { joined } from "../../ui/i18n.ts";
import { shipInPlay } from "../crew/service.ts";
import { blankAt, fieldAt, storedOf } from "../data/models.ts";
import { host } from "../host.ts";
import { t, template, warn } from "../i18n.ts";
import { type CrewActor, itemsOf } from "../store/actors.ts";
import { queueEdit } from "../store/edit.ts";
import { writeActor } from "../store/write.ts";
import { dataOf, TAB_BAR, tabPart, tabsOf, WildspaceActorSheet } from "./actor-sheet.ts";
import { fieldset, type FormGroup, type ItemRow } from "./base/fields.ts";
import type { Context } from "./base/foundry-classes.ts";
import { postTab } from "./panel.ts";
import { personFieldGroups } from "./rulesets-in-use.ts";

type Sheet = { document: CrewActor };

interface AttackRow {
  id: string;
  name: string;
  rootId: string;
  fields: (FormGroup & { name: string; label: string })[];
}

/** Lists the attacks with a name and a label for each field, since a keyed field has neither of its own. */
function attackRows(actor: CrewActor, sheetId: string): AttackRow[] {
  return Object.entries(host.crew.read(actor).attacks).map(([id, attack]) => ({
    id,
    name: attack.name,
    rootId: `${sheetId}-${id}`,
    fields: Object.entries(attack).map(([key, value]) => {
      const field = fieldAt(actor, `attacks.${id}.${key}`);
      const type = field instanceof foundry.data.fields.NumberField ? "number" : undefined;
      return { field, type, value, name: `system.attacks.${id}.${key}`, label: t(`Attack.${key}`) };
    }),
  }));
}

async function addAttack(this: Sheet): Promise<void> {
  const id = foundry.utils.randomID();
  const attack = blankAt(this.document, `attacks.${id}`, { name: t("Sheet.newAttack") });
  await queueEdit(() => this.document.update({ system: { attacks: { [id]: attack } } }));
}

function removeAttack(this: Sheet, _event: Event, button: HTMLElement): Promise<void> {
  const path = ["attacks", dataOf(button, "attack")];
  return queueEdit(() => writeActor(this.document, { attacks: {} }, [path]));
}

function featRows(actor: CrewActor): ItemRow[] {
  const person = host.crew.read(actor);
  return itemsOf(actor, "feat").map((item) => {
    const feat = storedOf<Feat>(item);
    const unchosen = isWeaponFeat(feat.kind) && feat.family === null;
    const warning = unchosen
      ? t("Sheet.chooseFamily")
      : !meetsPrerequisites(person, feat) && t(`Prerequisite.${feat.kind}`);
    return { item, warning, detail: isWeaponFeat(feat.kind) && feat.family && t(`Family.${feat.family}`) };
  });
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

  static override TABS = tabsOf("post", "figures", "notes");

  protected readonly itemTypes = ["feat"];

  protected shipId(): string {
    return shipInPlay(this.document)?.uuid ?? "";
  }

  protected isStranger(): boolean {
    return !this.document.testUserPermission(game.user, "OBSERVER");
  }

  protected override async _prepareContext(options: object): Promise<Context> {
    const actor = this.document;
    const { level, hitPoints, armourClass } = host.crew.read(actor);
    const within = (parent: string, ...keys: string[]): string[] => keys.map((key) => `${parent}.${key}`);
    const [used, unused] = partition(personFieldGroups(), ({ inUse }) => inUse);
    return {
      ...(await super._prepareContext(options)),
      tagline: this.isStranger()
        ? ""
        : joined([
            t("Sheet.level", { level }),
            t("Sheet.hitPoints", hitPoints),
            t("Sheet.armourClass", { armourClass }),
          ]),
      ...(await postTab(this.panel, actor.isOwner ? shipInPlay(actor) : undefined)),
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
          "baseAttack",
          "gunnery",
          ...within("abilities", "dexterity", "intelligence"),
          "skills.leadership",
        ]),
        fieldset(actor, "Sheet.saves", within("saves", "fortitude", "reflex", "will")),
        ...used.map(({ legend, paths }) => fieldset(actor, legend, paths)),
      ],
      otherFigures: unused.map(({ legend, paths }) => fieldset(actor, legend, paths)),
    };
  }

  protected override _onDropActor(_event: DragEvent, { name }: Actor.Implementation): Promise<void> {
    return Promise.resolve(warn(refusal("Drop.onCrew", { name })));
  }

  /** A feat's weapons are chosen on its own sheet. */
  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const dropped = await super._onDropItem(event, item);
    const feat = itemsOf(this.document, "feat").find((own) => own === dropped);
    const { kind, family } = feat ? storedOf<Feat>(feat) : {};
    if (kind && isWeaponFeat(kind) && !family) await feat?.sheet?.render(true);
    return dropped;
  }
}
