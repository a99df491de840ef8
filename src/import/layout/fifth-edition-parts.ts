// Divides a fifth-edition stat block into its parts: the ship, its hull, and each weapon and control.
import type { Line } from "./fifth-edition-lines.ts";
import { isLoneWeapon, weaponListOn } from "./fifth-edition-weapons.ts";
import { outsideBrackets } from "./markup.ts";
import { headsRefits } from "./prose.ts";

export const HULL = /^hull$/i;
export const FITTING = /^(?:control|movement)\b|^(?:spelljamming )?helm\b|^(?:sails|oars)\b/i;
const NO_TITLE =
  /^(?:actions|weapons?|armaments?|stat(?:istic)?s|summary):?$|^\w{4,10} vehicle\b|^(?:damage|condition) (?:immun|resist|vulner)|^str dex /i;
const SMALL_WORD = /^(?:of|the|and|an?|in|on|to|for|de|la|s|x)$/;

/** A title, and the figures and other lines beneath it. */
export interface Part {
  title: string;
  /** Other lines that might have been its title. */
  rivals: string[];
  /** The weapons that its title lists, if it can be nothing but a list of them. */
  weapons: string | null;
  figures: Map<string, string>;
  lines: string[];
}

/** Some lines of words, and the figures that follow them. */
interface Passage {
  words: Line[];
  figures: Map<string, string>;
}

function passagesOf(lines: readonly Line[]): Passage[] {
  let passage: Passage = { words: [], figures: new Map() };
  const passages = [passage];
  for (const line of lines) {
    const { figures } = passage;
    const isRepeat = figures.has("armor class") && line.figures.some(([label]) => label === "armor class");
    if (isRepeat || (line.figures.length === 0 && figures.size > 0))
      passages.push((passage = { words: [], figures: new Map() }));
    if (line.figures.length === 0) passage.words.push(line);
    for (const [label, value] of line.figures)
      if (!passage.figures.has(label)) passage.figures.set(label, value);
  }
  return passages;
}

/** Prose has words in lower case, and is long or is a sentence. */
function isTitle({ text, heading, note }: Line): boolean {
  if (note || NO_TITLE.test(text)) return false;
  if (heading) return true;
  const words = text.length > 60 ? [] : (outsideBrackets(text).match(/\p{L}+/gu) ?? []);
  const hasLowerCase = words.some((word) => /^\p{Ll}/u.test(word) && !SMALL_WORD.test(word));
  return words.length > 0 && !(hasLowerCase && (words.length > 4 || /^an? |[.!?]$/i.test(text)));
}

function listOn({ text, note }: Line): string | null {
  return note ? null : weaponListOn(text);
}

function isPartName({ text }: Line): boolean {
  return HULL.test(text) || FITTING.test(text) || isLoneWeapon(text);
}

/** The line that the figures stand under: the last that is marked as a title, or else the last that looks like one. */
function titleOf(words: readonly Line[]): Line | undefined {
  const titles = words.filter((line) => isTitle(line) || listOn(line) !== null);
  return (
    titles.findLast((line) => line.heading || isPartName(line) || listOn(line) !== null) ?? titles.at(-1)
  );
}

/** Figures begin a part if they give a size or another AC. Any others go on with the part before. */
function beginsPart({ figures }: Passage, title: Line | undefined, last: Part | undefined): boolean {
  if (figures.size === 0) return false;
  if (!last || (title && figures.has("size"))) return true;
  const isApart = !!title && (isPartName(title) || (last.weapons !== null && !title.text.includes(":")));
  return figures.has("armor class") && (last.figures.has("armor class") || isApart);
}

function nameOn({ text }: Line): string {
  return text.replace(/^(?:ship )?name ?: ?/i, "").replace(/(?: summary)?:?$/i, "");
}

/** The other titles of its paragraph. */
function rivalsOf(title: Line, words: readonly Line[]): string[] {
  const above = words.slice(0, words.indexOf(title) + 1);
  const paragraph = above.slice(
    Math.max(
      0,
      above.findLastIndex(({ afterGap }) => afterGap),
    ),
  );
  return title.heading
    ? []
    : paragraph
        .filter(isTitle)
        .map(nameOn)
        .filter((name) => name !== nameOn(title));
}

export function partsOf(lines: readonly Line[]): Part[] {
  const parts: Part[] = [];
  const begin = (title: string, weapons: string | null, rivals: string[] = []): void =>
    void parts.push({ title, rivals, weapons, figures: new Map(), lines: [] });
  // What is listed under a heading such as Other Configurations is not mounted.
  let underRefits = false;
  for (const passage of passagesOf(lines)) {
    const title = titleOf(passage.words);
    const begins = beginsPart(passage, title, parts.at(-1));
    for (const line of passage.words) {
      const isOwnTitle = begins && line === title;
      underRefits = !isOwnTitle && (underRefits || headsRefits(line.text));
      const isListed = !isOwnTitle && !line.note && isLoneWeapon(line.text);
      const list = parts.length > 0 && !underRefits ? (listOn(line) ?? (isListed ? line.text : null)) : null;
      if (list !== null) begin(line.text, list);
      else if (isOwnTitle) begin(nameOn(line), null, parts.length === 0 ? rivalsOf(line, passage.words) : []);
      else parts.at(-1)?.lines.push(line.text);
    }
    if (begins && !title) begin("", null);
    const figures = parts.at(-1)?.figures;
    for (const [label, value] of passage.figures) if (!figures?.has(label)) figures?.set(label, value);
  }
  return parts;
}
