import type { Purpose } from "../../engine/dice/dice.ts";
import type { BattleContext } from "../../engine/ruleset.ts";
import type { Translate } from "../i18n.ts";

export interface Choice {
  value: string;
  label: string;
  selected?: boolean;
}

export interface Field {
  name: string;
  label: string;
  /** Numbers are typed as text, so that a bad one is refused by name instead of read as blank. */
  type: "text" | "number" | "checkbox" | "select";
  value?: string | number;
  placeholder?: string;
  choices?: Choice[];
}

/** What was typed, by field name. A checkbox is present only when ticked. */
export type Answers = Record<string, string>;

export interface Prompt {
  title: string;
  submit: string;
  /** `facts` are shown above the fields, and cannot be changed. */
  groups: { legend: string; hint?: string; facts?: [label: string, text: string][]; fields: Field[] }[];
}

/** A dialog that ends in a command. The command is validated like any other before it is sent. */
export interface Form extends Prompt {
  command(answers: Answers): object;
  /** The battle in which to try its command as it is typed, so that the dialog can show the card beforehand. */
  previewIn?: BattleContext;
}

export function choices(
  t: Translate,
  prefix: string,
  values: readonly string[],
  selected?: string,
): Choice[] {
  return values.map((value) => ({ value, label: t(`${prefix}.${value}`), selected: value === selected }));
}

export function field(t: Translate, name: string, type: Field["type"], more: Partial<Field> = {}): Field {
  return { name, type, label: t(`Form.${name}`), ...more };
}

/** A box for the `modifier` of a command. `label` is its key under `Form`. */
export function modifierField(t: Translate, label = "modifier"): Field {
  return field(t, label, "number", { name: "modifier", placeholder: "0" });
}

type Named = { id: string; name: string };

export function namedChoices(things: readonly Named[], selected?: string | null): Choice[] {
  return things.map(({ id, name }) => ({ value: id, label: name, selected: id === selected }));
}

/** A checkbox whose name is its place in a list. `ticked` reads the list back. */
export function listBox(list: string, index: number, label: string, isTicked = false): Field {
  return { name: `${list}-${index}`, type: "checkbox", label, value: isTicked ? "on" : "" };
}

export function ticked<Thing>(answers: Answers, list: string, things: readonly Thing[]): Thing[] {
  return things.filter((_, index) => `${list}-${index}` in answers);
}

/** A select of named things, which starts with a choice of none of them. */
export function optionalChoice(
  t: Translate,
  name: string,
  things: readonly Named[],
  selected?: string,
): Field {
  const none = { id: "", name: t(`Form.none.${name}`) };
  return field(t, name, "select", { choices: namedChoices([none, ...things], selected) });
}

export function text(answer: string | undefined): string | undefined {
  return answer?.trim() || undefined;
}

/** Reads "1,200" as 1200. What is not a number stays text, for the validation to quote. */
export function number(answer: string | undefined): number | string | undefined {
  const typed = text(answer)
    ?.replace("−", "-")
    .replace(/(?<=\d)[,\s](?=\d{3}(?!\d))/g, "");
  return typed === undefined || Number.isNaN(Number(typed)) ? typed : Number(typed);
}

export function diceGroup(t: Translate, purposes: readonly Purpose[]): Form["groups"][number] {
  const fields = purposes.map((purpose) => ({
    name: `dice-${purpose}`,
    type: "text" as const,
    label: t(`Purpose.${purpose}`),
  }));
  return { legend: t("Form.dice"), hint: t("Form.diceHint"), fields };
}

export function typedDice(answers: Answers): Record<string, unknown[]> {
  const typed = Object.entries(answers).filter(([name, faces]) => name.startsWith("dice-") && text(faces));
  return Object.fromEntries(
    typed.map(([name, faces]) => [
      name.slice("dice-".length),
      faces
        .split(/[\s,;+]+/)
        .filter(Boolean)
        .map(number),
    ]),
  );
}

/** A form that adds typed dice and some numbers to a command. Each number goes under its field's name. */
export function rollForm(
  t: Translate,
  command: object,
  { title, submit = title }: { title: string; submit?: string },
  dice: readonly Purpose[],
  ...fields: Field[]
): Form {
  const situation = fields.length > 0 ? [{ legend: t("Form.situation"), fields }] : [];
  return {
    title,
    submit,
    groups: [...situation, diceGroup(t, dice)],
    command: (answers) => ({ ...command, ...numbersOf(answers, fields), dice: typedDice(answers) }),
  };
}

export function numbersOf(answers: Answers, fields: readonly Field[]): object {
  return Object.fromEntries(fields.map(({ name }) => [name, number(answers[name])]));
}
