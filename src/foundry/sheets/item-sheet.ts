import { valueAt } from "../../engine/plain-data.ts";
import { RULESET_IDS } from "../../rulesets/3e/state/constants.ts";
import { type Field, fieldAt } from "../data/fields.ts";
import { t, template } from "../i18n.ts";
import { partialsLoaded } from "../templates.ts";
import { fieldset, notesOf } from "./base/fields.ts";
import type { Context } from "./base/foundry-classes.ts";
import { HandlebarsItemSheet } from "./base/mixins.ts";

function profileField(item: Item.Implementation, ruleset: string): foundry.data.fields.SchemaField.Any {
  return fieldAt(
    (item.system as { schema: Field }).schema,
    `profiles.${ruleset}`,
  ) as foundry.data.fields.SchemaField.Any;
}

function hasFigures({ _source }: Item.Implementation, ruleset: string): boolean {
  return valueAt(_source.system, ["profiles", ruleset]) !== null;
}

async function addFigures(
  this: WildspaceItemSheet,
  _event: Event,
  { dataset: { ruleset = "" } }: HTMLElement,
): Promise<void> {
  const figures: unknown = profileField(this.document, ruleset).clean({});
  await this.document.update({ system: { profiles: { [ruleset]: figures } } });
}

function fieldsetsOf(item: Item.Implementation): object[] {
  if (item.type === "feat") return [fieldset(item, "Sheet.feat", ["kind", "family"])];
  if (item.type === "module") return [fieldset(item, "Galleon.figures", ["kind", "quality", "hitPoints"])];
  return [
    fieldset(item, "Sheet.mount", ["family", "bonus", "burst", "arcs"]),
    ...RULESET_IDS.filter((id) => hasFigures(item, id)).map((id) =>
      fieldset(
        item,
        `Ruleset.${id}`,
        Object.keys(profileField(item, id).fields as object).map((key) => `profiles.${id}.${key}`),
      ),
    ),
  ];
}

export class WildspaceItemSheet extends HandlebarsItemSheet<Item.Implementation> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["wildspace", "ws-sheet"],
    position: { width: 500 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { addFigures },
  };

  static override PARTS = {
    header: { template: template("sheets/header") },
    body: { template: template("sheets/item"), scrollable: [""] },
  };

  protected override async _prepareContext(options: object): Promise<Context> {
    await partialsLoaded();
    const item = this.document;
    return {
      ...(await super._prepareContext(options)),
      ...(await notesOf(item)),
      tagline: game.i18n.localize(`TYPES.Item.${item.type}`),
      fieldsets: fieldsetsOf(item),
      unfigured: RULESET_IDS.filter((id) => !hasFigures(item, id)).map((id) => ({
        id,
        legend: t(`Ruleset.${id}`),
      })),
    };
  }
}
