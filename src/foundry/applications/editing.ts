// How every sheet shows its fields, checks an edit and saves it.
import { isRefusal, type Refusal, refusal } from "../../battle/refusal.ts";
import { valueAt } from "../../battle/paths.ts";
import { emptyPost } from "../../battle/crew/posts.ts";
import { Formula, whole } from "../../battle/state/figures.ts";
import { validate } from "../../battle/validate.ts";
import { isFormula } from "../../rules/formula.ts";
import { number } from "../../views/forms/form.ts";
import { type Field, fieldAt } from "../data/fields.ts";
import { isShip, shipOf } from "../state/actors.ts";
import { say, warn } from "../words.ts";
import type { Context } from "./mixins.ts";

type Edited = Actor.Implementation | Item.Implementation;

const { fields } = foundry.data;

function fieldOf({ system }: Edited, path: string): Field | undefined {
  return fieldAt((system as { schema: Field }).schema, path);
}

/** A titled group of fields for Foundry's `formGroup` helper. */
export function fieldset(document: Edited, legend: string, paths: readonly string[]): object {
  const entries = paths.map((path) => {
    const field = fieldOf(document, path);
    // Without a type, Foundry draws a bounded number as a slider.
    const type =
      field instanceof fields.NumberField
        ? "number"
        : field instanceof fields.SetField
          ? "checkboxes"
          : undefined;
    return { field, type, value: valueAt(document._source.system, path.split(".")) };
  });
  return { legend: say(legend), fields: entries };
}

export async function notesOf(document: Edited): Promise<Context> {
  const description = String(valueAt(document._source.system, ["description"]));
  const options = { relativeTo: document, secrets: document.isOwner };
  return {
    description,
    enriched: await foundry.applications.ux.TextEditor.implementation.enrichHTML(description, options),
  };
}

function faultIn(field: Field | undefined, input: HTMLInputElement): unknown {
  if (field?.options.validate === isFormula) return validate(Formula, input.value);
  if (!(field instanceof fields.NumberField)) return null;
  // The browser gives a number that it cannot read as blank.
  const typed = input.validity.badInput ? "?" : (number(input.value) ?? "");
  const bounds = { min: field.min ?? -Infinity, max: field.max ?? Infinity, initial: 0 };
  return typed === "" && field.nullable ? null : validate(whole(bounds), typed);
}

function editRefusal(document: Edited, input: HTMLInputElement): Refusal | null {
  if (input.name === "name") return input.value.trim() ? null : refusal("blankName");
  const field = fieldOf(document, input.name.replace(/^system\./, ""));
  const fault = faultIn(field, input);
  return isRefusal(fault)
    ? {
        ...fault,
        values: {
          ...fault.values,
          field: input.ariaLabel ?? (field?.label || input.labels?.[0]?.textContent?.trim()) ?? "",
        },
      }
    : null;
}

/** Foundry would quietly round or clamp a bad figure. This says what is wrong and puts the old one back. */
export function refusesEdit(document: Edited, { target }: Event): boolean {
  const input = target as HTMLInputElement;
  const refused = input.name ? editRefusal(document, input) : null;
  warn(refused);
  if (refused) input.value = input.defaultValue;
  return refused !== null;
}

const POST_FIELD = /^system\.posts\.([^.]+)\./;

/** A post that nobody has held is not stored, so its first edit stores all of it. */
function restOfPost({ name, form }: HTMLInputElement): object {
  const [, id] = POST_FIELD.exec(name) ?? [];
  const sheet = foundry.applications.instances.get(form?.id ?? "") as { document?: unknown } | undefined;
  const unstored = id && isShip(sheet?.document) && !shipOf(sheet.document).posts[id];
  return unstored
    ? Object.fromEntries(
        Object.entries(emptyPost()).map(([key, value]) => [`system.posts.${id}.${key}`, value]),
      )
    : {};
}

/** Only the control that changed is saved, so a figure that the battle has since altered is not put back. */
export function editedData(event: Event | null, all: Context): object {
  const input = event?.type === "change" ? (event.target as HTMLInputElement) : null;
  // Foundry submits the whole form for a new picture, and that must not store scraps of posts.
  const edited =
    input && input.name in all
      ? { ...restOfPost(input), [input.name]: all[input.name] }
      : Object.fromEntries(Object.entries(all).filter(([name]) => !POST_FIELD.test(name)));
  return foundry.utils.expandObject(edited);
}
