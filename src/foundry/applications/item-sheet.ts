import { RULESET_IDS } from "../../battle/state/kinds.ts";
import { partialsLoaded } from "../templates.ts";
import { template } from "../words.ts";
import { editedData, fieldset, notesOf, refusesEdit } from "./editing.ts";
import { type Context, HandlebarsItemSheet } from "./mixins.ts";

const PROFILE = ["attack", "threat", "hull", "personnel", "range", "loading", "crew"];

function fieldsetsOf(item: Item.Implementation): object[] {
  if (item.type === "feat") return [fieldset(item, "Sheet.feat", ["kind", "family"])];
  return [
    fieldset(item, "Sheet.mount", ["family", "bonus", "burst", "arcs"]),
    ...RULESET_IDS.map((id) =>
      fieldset(
        item,
        `Ruleset.${id}`,
        PROFILE.map((key) => `profiles.${id}.${key}`),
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
    };
  }

  protected override _onChangeForm(config: object, event: Event): void {
    if (!refusesEdit(this.document, event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(
    event: Event | null,
    _form: HTMLFormElement,
    data: { object: Context },
  ): object {
    return editedData(event, data.object);
  }
}
