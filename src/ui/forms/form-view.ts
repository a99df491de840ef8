import type { Answer, Refusal } from "../../engine/refusal.ts";
import { explain, type Translate } from "../i18n.ts";
import type { Answers, Field, Prompt } from "./form.ts";

export interface FormView {
  problem: string;
  overridable: boolean;
  groups: Prompt["groups"];
}

function refilled(field: Field, answers: Answers): Field {
  const value = answers[field.name] ?? "";
  return {
    ...field,
    value,
    choices: field.choices?.map((choice) => ({ ...choice, selected: choice.value === value })) ?? [],
  };
}

/** Names a faulty field by its label on the form, rather than by its name in the command. */
function problemWith(t: Translate, form: Prompt, { refused, values }: Refusal): string {
  const [first, second] = String(values.field).split(".");
  const names = [values.field, first === "dice" ? `dice-${second}` : first];
  const label = form.groups
    .flatMap(({ fields }) => fields)
    .find((field) => names.includes(field.name))?.label;
  return explain(t, { refused, values: label === undefined ? values : { ...values, field: label } });
}

export function formView(
  t: Translate,
  form: Prompt,
  earlier: { answers: Answers; refusal: Answer } | null,
): FormView {
  if (!earlier) return { problem: "", overridable: false, groups: form.groups };
  return {
    problem: problemWith(t, form, earlier.refusal),
    overridable: earlier.refusal.overridable === true,
    groups: form.groups.map((group) => ({
      ...group,
      fields: group.fields.map((field) => refilled(field, earlier.answers)),
    })),
  };
}
