// A block may give several versions of a ship at once: `small: 300 tons large: 700 tons`.
import { outsideBrackets } from "./markup.ts";

/** The source of a pattern for the usual names of versions. */
export const VARIANT =
  "(?:small|medium|large|standard|basic|lesser|greater|early|late|civilian|merchant|military|optional|" +
  "\\p{L}{1,20}(?= (?:version|variant|model)))(?: (?:version|variant|model))?";

const WHOLE_LABEL = new RegExp(`^${VARIANT}$`, "iu");
const FIRST_LABEL = /^\p{L}[\p{L} ]{0,30}: */u;
const NEXT_LABEL = new RegExp(`\\n|[,;/]? (?:${VARIANT}|\\p{L}{1,20}):`, "iu");

export function isVariantLabel(label: string): boolean {
  return WHOLE_LABEL.test(label);
}

/** The first version's value, or null if the text has no versions. */
export function firstVariantOf(text: string): string | null {
  const label = FIRST_LABEL.exec(text)?.[0];
  if (!label) return null;
  const values = text.slice(label.length);
  const end = NEXT_LABEL.exec(outsideBrackets(values))?.index ?? values.length;
  return values.slice(0, end);
}
