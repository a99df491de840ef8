// Tells an article's sentences and headings, and a ship's other versions, from a stat block's lines.

/** Verbs and pronouns, which a figure or a list of weapons does without. */
const SENTENCE_WORDS = new Set(
  (
    "is are was were be been being has have had can cannot could will would may might must should do does " +
    "it its she her he his they their them we you who whose which that this these those when while because " +
    "but if some most many often usually sometimes typically never carry carries mount mounts add adds"
  ).split(" "),
);
const FULL_STOP = /[.!?]["'’”)]?$/;

const REFITS =
  /^(?:(?:other|alternat(?:e|ive)|common|known) (?:configuration|version|variant|model)s?|configurations|variants|variations|refits|modifications|(?:ship )?uses):?$/i;
const SECTION =
  /^(?:(?:ship |game )?(?:stats?|statistics|specifications|data)|(?:re)?actions|traits|components|(?:de|of)fen[sc]e|history|overview|combat|description|summary|text|background|appearance|tactics|trivia|references|see also|deck ?plans?):?$|^(?:damage|condition) (?:immun|resist|vulner)|^str\b/i;

/** The text with all that is in brackets blanked out, so that a search skips remarks but keeps its places. */
export function outsideBrackets(text: string): string {
  return text.replace(/\([^()\n]{0,200}\)|<[^<>\n]{0,300}>/g, (remark) => "\0".repeat(remark.length));
}

export function endsSentence(text: string): boolean {
  return FULL_STOP.test(text.slice(-2));
}

/** Whether a text is a sentence or part of one. Capitals alone make a name, such as `She Who Is Not Seen`. */
export function isProse(text: string): boolean {
  const words = outsideBrackets(text.slice(0, 500)).match(/\p{L}+/gu) ?? [];
  const isWhole = endsSentence(text) || text.length > 60;
  if (words.length < (isWhole ? 4 : 7)) return false;
  const hasVerb = words.some((word) => SENTENCE_WORDS.has(isWhole ? word.toLowerCase() : word));
  return hasVerb || (endsSentence(text) && (words.length > 12 || /^the /i.test(text)));
}

/** A heading under which the figures are of some other version of the ship. */
export function headsRefits(text: string): boolean {
  return REFITS.test(text.replaceAll("_", " "));
}

/** A heading that is common in articles, and so is no ship's name. */
export function headsSection(text: string): boolean {
  return SECTION.test(text.replaceAll("_", " ")) || headsRefits(text);
}

/** A block may give several versions at once: `small: 300 tons large: 700 tons`. This is a pattern for their names. */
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
