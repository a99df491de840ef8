// How every sheet shows its fields.
import { valueAt } from "../../../engine/plain-data.ts";
import { type DataField, fieldAt } from "../../data/models.ts";
import { t } from "../../i18n.ts";
import type { Context } from "./foundry-classes.ts";

export type Edited = Actor.Implementation | Item.Implementation;

/** The arguments of Foundry's `formGroup` helper. */
export interface FormGroup {
  field?: DataField;
  type?: string;
  value: unknown;
  /** For a figure that is shown and typed as `from` less what is stored. */
  reversed?: { from: number; name: string; label: string; hint: string };
}

export interface Fieldset {
  legend: string;
  fields: FormGroup[];
}

/** The model of `sheets/item-row.hbs`. */
export interface ItemRow {
  item: Item.Implementation;
  detail?: string | false | null;
  warning?: string | false;
}

const { fields } = foundry.data;

export function fieldset(document: Edited, legend: string, paths: readonly string[]): Fieldset {
  const entries = paths.map((path) => {
    const field = fieldAt(document, path);
    // Without a type, Foundry draws a bounded number as a slider.
    const type =
      field instanceof fields.NumberField
        ? "number"
        : field instanceof fields.SetField
          ? "checkboxes"
          : undefined;
    return { field, type, value: valueAt(document._source.system, path.split(".")) };
  });
  return { legend: t(legend), fields: entries };
}

export async function notesOf(document: Edited): Promise<Context> {
  const description = String(valueAt(document._source.system, ["description"]));
  const options = { relativeTo: document, secrets: document.isOwner };
  return {
    description,
    enriched: await foundry.applications.ux.TextEditor.implementation.enrichHTML(description, options),
  };
}
