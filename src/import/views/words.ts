import type { Translate } from "../../ui/i18n.ts";
import type { ImportedShip } from "../import.ts";
import { capped } from "../reading/figures.ts";
import type { Warning } from "../reading/values.ts";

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

/** A ship's fixed SR, cost, cargo and air in words, leaving out any that it lacks. */
export function extrasOf(t: Translate, { design, figures }: ImportedShip): string[] {
  const { helm, cargo, airCapacity } = design;
  const price = capped(figures).cost ?? design.price;
  const rating = helm.kind === "nonstandard" ? helm.rating : null;
  return Object.entries({ rating, cost: price, cargo, air: airCapacity }).flatMap(([figure, value]) =>
    value === null ? [] : t(`Import.Extra.${figure}`, { value }),
  );
}
