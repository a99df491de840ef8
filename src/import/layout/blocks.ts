import { gatherArmament } from "./armament-list.ts";
import { setArticlesAside } from "./articles.ts";
import { type Entry, type FigureField, isFigure, noteOf } from "./labels.ts";
import { isTitle, type Phrase, phrasesOf } from "./phrases.ts";

/** Where a new ship begins among the phrases between a figure and its repeat, or -1. */
function titleAmong(between: readonly Phrase[]): number {
  const name = between.findLastIndex(({ field }) => field === "name");
  const setApart = between.findLastIndex((one) => isTitle(one) && (one.afterGap || one.heading));
  if (name >= 0) return setApart === name - 1 ? Math.max(setApart, 0) : name;
  return setApart >= 0 ? setApart : between.findLastIndex((one) => isTitle(one) && !one.indented);
}

/** A figure that comes again belongs to another ship, if a title lies between or it is the one that opened the block. */
function splitIntoShips(phrases: readonly Phrase[]): Phrase[][] {
  const ships: Phrase[][] = [];
  const lastSeen = new Map<FigureField, number>();
  let start = 0;
  let opening: FigureField | null = null;
  for (const [at, { field }] of phrases.entries()) {
    if (field === null || field === "aside") continue;
    const earlier = lastSeen.get(field) ?? -1;
    lastSeen.set(field, at);
    opening ??= field;
    if (earlier < start) continue;
    const title = titleAmong(phrases.slice(earlier + 1, field === "name" ? at + 1 : at));
    if (title < 0 && (field !== opening || field === "weapons")) continue;
    const cut = title < 0 ? at : earlier + 1 + title;
    ships.push(phrases.slice(start, cut));
    start = cut;
    opening = field;
  }
  return [...ships, phrases.slice(start)];
}

function letters(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
}

/** The lines that could name a ship, likeliest first: the last heading, or the last paragraph, above its figures. */
function titlesOf(phrases: readonly Phrase[]): Phrase[] {
  const above = phrases.slice(
    0,
    phrases.findIndex(({ field }) => isFigure(field)),
  );
  const titles = above.filter(isTitle);
  const heading = titles.findLast((one) => one.heading);
  if (heading) return [heading];
  return titles
    .slice(
      Math.max(
        0,
        titles.findLastIndex((one) => one.afterGap),
      ),
    )
    .reverse();
}

function entryOf(phrases: readonly Phrase[]): Entry {
  const named = phrases.find(({ field }) => field === "name");
  const [title, ...rivals] = titlesOf(phrases);
  const entry: Entry = { stated: [], notes: [], rivalNames: named ? [] : rivals.map(noteOf), skipped: [] };
  for (const phrase of phrases) {
    const { field, label, value } = phrase;
    if (phrase === title && !named)
      entry.stated.push({ field: "name", label, value: value.replace(/:$/, "") });
    else if (field !== null && field !== "aside") entry.stated.push({ field, label, value: value.trim() });
    else if (phrase !== title || letters(value) !== letters(named?.value ?? ""))
      entry.notes.push(noteOf(phrase));
  }
  const passedOver = phrases.filter((phrase) => phrase.passedOver && phrase !== title).map(noteOf);
  return { ...entry, passedOver };
}

/** A figure's label may also head a passage of prose, as `Crew` often does. */
function demoteProse(phrase: Phrase): Phrase {
  const { field, value } = phrase;
  const isLong =
    !["weapons", "name", "helm"].includes(field ?? "") && value.length > 60 && !/\d/.test(value.slice(0, 20));
  return field !== null && (value === "" || isLong) ? { ...phrase, field: "aside" } : phrase;
}

export function readBlocks(lines: readonly string[]): Entry[] {
  const phrases = gatherArmament(phrasesOf(lines)).map(demoteProse);
  setArticlesAside(phrases);
  return phrases.some(({ field }) => isFigure(field)) ? splitIntoShips(phrases).map(entryOf) : [];
}
