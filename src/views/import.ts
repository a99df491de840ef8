import type { Warning } from "../shipyard/reading/warning.ts";
import type { Say } from "./words.ts";

/** Where the words are for the figures whose values are not numbers. */
const VALUE_WORDS: Partial<Record<string, string>> = { material: "Material", ram: "Ram", helm: "HelmKind" };
const LONGEST_QUOTE = 120;

export function warningText(say: Say, { key, values }: Warning): string {
  const { figure, value, text } = values;
  const words = { ...values };
  const kinds = VALUE_WORDS[String(figure)];
  if (figure !== undefined) words.figure = say(`Import.Figure.${figure}`);
  if (kinds && value !== undefined) words.value = say(`${kinds}.${value}`);
  if (typeof text === "string" && text.length > LONGEST_QUOTE)
    words.text = `${text.slice(0, LONGEST_QUOTE)}…`;
  return say(`Import.Warning.${key}`, words);
}
