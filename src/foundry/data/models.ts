// Derives Foundry's data models from the declared fields.
import { mapValues, upperFirst } from "es-toolkit";
import type * as v from "valibot";
import { isFormula } from "../../engine/dice/formula.ts";
import { describeFields, type FieldInfo } from "../../engine/state/describe.ts";
import type { Fields } from "../../engine/state/fields.ts";
import { labelled } from "../i18n.ts";
import { CARD_FIELDS } from "./documents.ts";

export type DataField = foundry.data.fields.DataField.Any;
type Schema = Record<string, DataField>;

const { fields } = foundry.data;

function schemaOf(infos: Record<string, FieldInfo>): Schema {
  return mapValues(infos, (info) => dataField(info));
}

function dataField(info: FieldInfo): DataField {
  const { nullable, whole, fractional, labels, values = [], formula, member = info } = info;
  const initial = info.initial as never;
  const common = { required: true, nullable, initial };
  switch (info.kind) {
    case "number":
      return new fields.NumberField({ ...common, ...(whole ? { integer: true, ...whole } : fractional) });
    case "flag":
      return new fields.BooleanField({ nullable, initial });
    case "text":
      if (info.html) return new fields.HTMLField();
      if (formula) return new fields.StringField({ ...common, blank: false, validate: isFormula });
      return new fields.StringField(
        nullable ? common : { ...common, blank: true, initial: (info.initial as string) ?? "" },
      );
    case "choice":
      return new fields.StringField({
        ...common,
        blank: false,
        choices: labels ? labelled(labels, values) : [...values],
      });
    case "list":
      return info.unique
        ? new fields.SetField(dataField(member), { initial: () => structuredClone(initial) })
        : new fields.ArrayField(dataField(member));
    case "group":
      return new fields.SchemaField(schemaOf(info.fields ?? {}), nullable ? { nullable, initial: null } : {});
    case "keyed":
      // A null stands for a member that a token has lost but its base Actor still has.
      return new fields.TypedObjectField(
        new fields.SchemaField(schemaOf(member.fields ?? {}), { nullable: true }),
      );
    case "variant":
      // Only the referee writes one, and it has checked the shape.
      return new fields.ObjectField();
  }
}

/** The labels of a type's fields are under its name, as in `WILDSPACE.Ship.FIELDS.tons.label`. */
export function modelOf(
  entries: v.ObjectEntries,
  type = "",
  Base: unknown = foundry.abstract.TypeDataModel,
): new (...args: never[]) => object {
  return class extends (Base as typeof foundry.abstract.TypeDataModel)<
    Schema,
    foundry.abstract.Document.Any
  > {
    static override LOCALIZATION_PREFIXES = type ? [`WILDSPACE.${upperFirst(type)}`] : [];

    static override defineSchema(): Schema {
      return schemaOf(describeFields(entries));
    }
  };
}

/** A plain copy of a document's own data, untouched by anything derived. */
export function storedOf<Stored extends object>({ system }: { system: unknown }): Stored {
  return (system as { toObject(): Stored }).toObject();
}

/** A document's field at a path such as `posts.helm.hands`, which may pass through a key. */
export function fieldAt({ system }: { system: unknown }, path: string): DataField | undefined {
  return path.split(".").reduce<DataField | undefined>(
    (field, key) => {
      if (field instanceof fields.TypedObjectField) return field.element as DataField;
      return field instanceof fields.SchemaField ? (field.fields as Schema)[key] : undefined;
    },
    (system as { schema?: DataField }).schema,
  );
}

export function isKeyed(document: { system: unknown }, field: string): boolean {
  return fieldAt(document, field) instanceof fields.TypedObjectField;
}

/** A whole new member for the group at a path. Foundry fills in no defaults when it is given only part of one. */
export function blankAt(document: { system: unknown }, path: string, given: object = {}): object {
  return fieldAt(document, path)?.clean(given) as object;
}

export const CardModel = modelOf(CARD_FIELDS);

/** A card stores what happened, not how it reads, so that each user is shown only what they may know. */
export type CardData = Fields<typeof CARD_FIELDS>;

export function cardOf({ system }: { system: unknown }): CardData | null {
  return system instanceof CardModel ? (system as CardData) : null;
}

export type CardTurn = CardData["earlier"][number];

/** The actions that a card tells, oldest first. Only a digest has more than one. */
export function turnsOf({ earlier, entry, ship, events, undone }: CardData): CardTurn[] {
  return [...earlier, { entry, ship, events, undone }];
}
