import { isFormula } from "../../engine/dice/formula.ts";
import { type Bounds, BOUNDS } from "../../engine/state/bounds.ts";
import { FORMAT } from "../../rulesets/3e/state/constants.ts";
import { labelled } from "../i18n.ts";

export type Field = foundry.data.fields.DataField.Any;
export type Schema = Record<string, Field>;

const { fields } = foundry.data;

export function whole({ min, max, initial }: Bounds): Field {
  return new fields.NumberField({ required: true, nullable: false, integer: true, min, max, initial });
}

/** A whole number that may be left blank. */
export function wholeOrNull({ min, max }: Bounds, initial: number | null = null): Field {
  return new fields.NumberField({ required: true, nullable: true, integer: true, min, max, initial });
}

export function count(): Field {
  return whole(BOUNDS.count);
}

export function flag(initial = false): Field {
  return new fields.BooleanField({ initial });
}

export function text(): Field {
  return new fields.StringField({ required: true, blank: true, initial: "" });
}

export function textOrNull(): Field {
  return new fields.StringField({ required: true, nullable: true, initial: null });
}

export function choice<Value extends string>(
  prefix: string,
  values: readonly Value[],
  initial: NoInfer<Value> | null,
): Field {
  const choices: Record<string, string> = labelled(prefix, values);
  return new fields.StringField({
    required: true,
    blank: false,
    nullable: initial === null,
    choices,
    initial,
  });
}

export function formula(initial: string): Field {
  return new fields.StringField({ required: true, blank: false, initial, validate: isFormula });
}

export function group(schema: Schema): Field {
  return new fields.SchemaField(schema);
}

export function groupOrNull(schema: Schema): Field {
  return new fields.SchemaField(schema, { nullable: true, initial: null });
}

export function list(element: Field): Field {
  return new fields.ArrayField(element);
}

/** Groups by key. A null stands for one that a token has lost but its base Actor still has. */
export function keyed(schema: Schema): Field {
  return new fields.TypedObjectField(new fields.SchemaField(schema, { nullable: true }));
}

export function formatVersion(): Field {
  return whole({ ...BOUNDS.count, initial: FORMAT });
}

/** What every Actor and Item has. */
export function described(): Schema {
  return { format: formatVersion(), description: new fields.HTMLField() };
}

/** The field at a path such as `posts.helm.hands`, which may pass through a key. */
export function fieldAt(root: Field, path: string): Field | undefined {
  return path.split(".").reduce<Field | undefined>((field, key) => {
    if (field instanceof fields.TypedObjectField) return field.element as Field;
    return field instanceof fields.SchemaField ? (field.fields as Schema)[key] : undefined;
  }, root);
}

/** A whole new member for the group at a path. Foundry fills in no defaults when it is given only part of one. */
export function blankAt({ schema }: { schema: unknown }, path: string, given: object = {}): object {
  return fieldAt(schema as Field, path)?.clean(given) as object;
}
