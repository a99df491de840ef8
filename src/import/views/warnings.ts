import type { Translate } from "../../ui/i18n.ts";
import type { Warning } from "../reading/warning.ts";

/** Where the words are for the figures whose values are not numbers. */
const VALUE_WORDS: Partial<Record<string, string>> = { material: "Material", ram: "Ram", helm: "HelmKind" };
const LONGEST_QUOTE = 120;

export function warningText(t: Translate, { key, values }: Warning): string {
  const { figure, value, text } = values;
  const words = { ...values };
  const kinds = VALUE_WORDS[String(figure)];
  if (figure !== undefined) words.figure = t(`Import.Figure.${figure}`);
  if (kinds && value !== undefined) words.value = t(`${kinds}.${value}`);
  if (typeof text === "string" && text.length > LONGEST_QUOTE)
    words.text = `${text.slice(0, LONGEST_QUOTE)}…`;
  return t(`Import.Warning.${key}`, words);
}
