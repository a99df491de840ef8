import { partition } from "es-toolkit";
import { difference, upperFirst } from "es-toolkit";
import { refusal } from "../../engine/refusal.ts";
import { BOUNDS } from "../../engine/state/bounds.ts";
import { DAMAGE_TYPES, type Feat, type Person, RESISTANCE_FACTORS } from "../../engine/state/person.ts";
import { rest, restGain } from "../../rulesets/3e/crew/slots.ts";
import { isWeaponFeat, meetsPrerequisites } from "../../rulesets/classic/feats.ts";
import type { Choice } from "../../ui/forms/form.ts";
import { joined } from "../../ui/i18n.ts";
import { shipInPlay } from "../crew/service.ts";
import { blankAt, fieldAt, storedOf } from "../data/models.ts";
import { host } from "../host.ts";
import { t, template, warn } from "../i18n.ts";
import { type CrewActor, itemsOf } from "../store/actors.ts";
import { queueEdit, writeActor } from "../store/edit.ts";
import { dataOf, TAB_BAR, tabPart, tabsOf, WildspaceActorSheet } from "./actor-sheet.ts";
import { fieldset, type FormGroup, type ItemRow } from "./base/fields.ts";
import type { Context } from "./base/foundry-classes.ts";
import { postTab } from "./panel.ts";
import { personFieldGroups } from "./rulesets-in-use.ts";

type Sheet = { document: CrewActor };

type NamedField = FormGroup & { name: string; label: string };

/** An attack, or the spell slots of one level. */
interface MemberRow {
  id: string;
  name: string;
  rootId: string;
  fields: NamedField[];
  /** The fields that few need, which are folded away. */
  more: NamedField[];
}

/** The fields of each keyed list that are always in view. */
const IN_VIEW = {
  attacks: ["name", "kind", "damage", "damageType", "bonus", "dc", "save", "range", "spellLevel"],
  slots: ["level", "value", "max", "book"],
};
type List = keyof typeof IN_VIEW;
const LABELS: Record<List, string> = { attacks: "Attack", slots: "Slots" };

/** Lists the members with a name and a label for each field, since a keyed field has neither of its own. */
function memberRows(actor: CrewActor, list: List, sheetId: string): MemberRow[] {
  const members: Record<string, Record<string, unknown>> = host.crew.read(actor)[list];
  return Object.entries(members).map(([id, member]) => {
    const named = (key: string): NamedField => {
      const field = fieldAt(actor, `${list}.${id}.${key}`);
      const type = field instanceof foundry.data.fields.NumberField ? "number" : undefined;
      const label = t(`${LABELS[list]}.${key}`);
      return { field, type, label, value: member[key], name: `system.${list}.${id}.${key}` };
    };
    return {
      id,
      name: list === "slots" ? t("Slots.name", { level: Number(member.level) }) : String(member.name),
      rootId: `${sheetId}-${list}-${id}`,
      fields: IN_VIEW[list].map(named),
      more: difference(Object.keys(member), IN_VIEW[list]).map(named),
    };
  });
}

function addMember(actor: CrewActor, list: List, given: object): Promise<unknown> {
  const id = foundry.utils.randomID();
  const member = blankAt(actor, `${list}.${id}`, given);
  return queueEdit(() => actor.update({ system: { [list]: { [id]: member } } }));
}

async function addAttack(this: Sheet): Promise<void> {
  await addMember(this.document, "attacks", { name: t("Sheet.newAttack") });
}

/** New slots are one level above the highest so far. */
async function addSlots(this: Sheet): Promise<void> {
  const levels = Object.values(host.crew.read(this.document).slots).map(({ level }) => level);
  await addMember(this.document, "slots", {
    level: Math.min(BOUNDS.spellLevel.max, Math.max(0, ...levels) + 1),
  });
}

function removeAttack(this: Sheet, _event: Event, button: HTMLElement): Promise<void> {
  return queueEdit(() => writeActor(this.document, { attacks: {} }, [["attacks", dataOf(button, "attack")]]));
}

function removeSlots(this: Sheet, _event: Event, button: HTMLElement): Promise<void> {
  return queueEdit(() => writeActor(this.document, { slots: {} }, [["slots", dataOf(button, "slots")]]));
}

function takeRest(this: Sheet): Promise<void> {
  return queueEdit(() => {
    const person = structuredClone(host.crew.read(this.document));
    rest(person);
    return writeActor(this.document, person, [["slots"], ["attacks"]]);
  });
}

function resistanceRows({ resistances }: Person): { name: string; label: string; choices: Choice[] }[] {
  return DAMAGE_TYPES.map((type) => ({
    name: `system.resistances.${type}`,
    label: upperFirst(t(`DamageType.${type}`)),
    choices: RESISTANCE_FACTORS.map((factor) => ({
      value: String(factor),
      label: t(`Resistance.${100 * factor}`),
      selected: factor === (resistances[type] ?? 1),
    })),
  }));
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
    actions: { addAttack, removeAttack, addSlots, removeSlots, takeRest },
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
    const { level, hitPoints, armourClass } = host.crew.read(this.document);
    return {
      ...(await super._prepareContext(options)),
      tagline: this.isStranger()
        ? ""
        : joined([
            t("Sheet.level", { level }),
            t("Sheet.hitPoints", hitPoints),
            t("Sheet.armourClass", { armourClass }),
          ]),
    };
  }

  protected async tabContext(id: string): Promise<Context> {
    const actor = this.document;
    if (id === "bridge")
      return { ...(await postTab(this.panel, actor.isOwner ? shipInPlay(actor) : undefined)) };
    if (id !== "figures") return {};
    const person = host.crew.read(actor);
    const within = (parent: string, ...keys: string[]): string[] => keys.map((key) => `${parent}.${key}`);
    const [used, unused] = partition(personFieldGroups(), ({ inUse }) => inUse);
    return {
      feats: featRows(actor),
      attacks: memberRows(actor, "attacks", this.id),
      slots: memberRows(actor, "slots", this.id),
      canRest: restGain(person) > 0,
      resistances: resistanceRows(person),
      figures: [
        fieldset(actor, "Sheet.health", [
          ...within("hitPoints", "value", "max"),
          "armourClass",
          "initiative",
          "tiedDown",
          "fallen",
          "incapacity",
        ]),
        fieldset(actor, "Sheet.training", [
          "level",
          "baseAttack",
          "gunnery",
          "scalesRanges",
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
