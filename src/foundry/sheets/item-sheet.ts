import { attempt, partition } from "es-toolkit";
import { valueAt } from "../../engine/plain-data.ts";
import { FEAT_FIELDS } from "../../engine/state/person.ts";
import type { Cargo } from "../../rulesets/3e/state/campaign.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { campaignForms } from "../campaign/open.ts";
import { blankAt } from "../data/models.ts";
import { hasType } from "../host.ts";
import { template } from "../i18n.ts";
import { type Fieldset, fieldset, notesOf } from "./base/fields.ts";
import type { Context } from "./base/foundry-classes.ts";
import { HandlebarsItemSheet } from "./base/mixins.ts";
import { rulesetsInUse } from "./rulesets-in-use.ts";

function hasFigures({ _source }: Item.Implementation, ruleset: string): boolean {
  return valueAt(_source.system, ["profiles", ruleset]) !== null;
}

async function addFigures(
  this: WildspaceItemSheet,
  _event: Event,
  { dataset: { ruleset = "" } }: HTMLElement,
): Promise<void> {
  const figures = blankAt(this.document, `profiles.${ruleset}`);
  await this.document.update({ system: { profiles: { [ruleset]: figures } } });
}

/** The figures that a component's place on a plan decides are not typed, and its description has its own editor. */
const UNTYPED = ["row", "column", "weapon", "description", "item"];

function fieldsetsOf(item: Item.Implementation): Fieldset[] {
  if (hasType(item, "feat")) return [fieldset(item, "Sheet.feat", Object.keys(FEAT_FIELDS))];
  const component = RULESETS.kinds.find(
    ({ components }) => components && hasType(item, components.type),
  )?.components;
  if (component)
    return [
      fieldset(
        item,
        "Sheet.figures",
        Object.keys(component.fields).filter((name) => !UNTYPED.includes(name)),
      ),
    ];
  return [fieldset(item, "Sheet.mount", ["family", "bonus", "burst", "price", "tons", "arcs"])];
}

/** A weapon's figures under each ruleset, which has no fields where it has none. */
function profilesOf(item: Item.Implementation): (Fieldset & { id: string })[] {
  return (hasType(item, "weapon") ? RULESETS.all : []).map(({ id, weaponProfile }) => {
    const keys = hasFigures(item, id) ? Object.keys(weaponProfile) : [];
    return {
      id,
      ...fieldset(
        item,
        `Ruleset.${id}`,
        keys.map((key) => `profiles.${id}.${key}`),
      ),
    };
  });
}

/** For a lot that holds one of a game system's Items. Only the GM reads the true name of an unidentified one. */
function hostItemNotes({ _source }: Item.Implementation): Context {
  const held = valueAt(_source.system, ["item"]) as Cargo["item"] | undefined;
  const name =
    held?.unidentified && game.user.isGM && valueAt(attempt(() => JSON.parse(held.data))[1], ["name"]);
  return { isHostItem: !!held, trueName: name !== _source.name && name };
}

export class WildspaceItemSheet extends HandlebarsItemSheet<Item.Implementation> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["wildspace", "ws-sheet"],
    position: { width: 500 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      addFigures,
      async refreshWeapon(this: WildspaceItemSheet): Promise<void> {
        await (await campaignForms())?.refreshWeapon(this.document);
      },
    },
  };

  static override PARTS = {
    header: { template: template("sheets/header") },
    body: { template: template("sheets/item"), scrollable: [""] },
  };

  protected override async _prepareContext(options: object): Promise<Context> {
    const item = this.document;
    const used = rulesetsInUse(item.parent);
    const [profiles, otherProfiles] = partition(profilesOf(item), ({ id }) => used.has(id));
    return {
      ...(await super._prepareContext(options)),
      ...(await notesOf(item)),
      tagline: game.i18n.localize(`TYPES.Item.${item.type}`),
      ...hostItemNotes(item),
      fieldsets: fieldsetsOf(item),
      canRefresh: hasType(item, "weapon") && !item.pack && (item.parent ? game.user.isGM : this.isEditable),
      profiles,
      otherProfiles,
    };
  }
}
