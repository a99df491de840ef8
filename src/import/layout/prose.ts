// Tells an article's sentences and headings from a stat block's lines.
import { outsideBrackets } from "./markup.ts";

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
  /^(?:(?:ship |game )?(?:stats|statistics|specifications|data)|history|overview|combat|description|summary|text|background|appearance|tactics|trivia|references|see also|deck ?plans?):?$/i;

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
