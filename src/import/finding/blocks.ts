// Finds the stat blocks among phrases, and keeps the articles around them from giving figures or ships.
import type { Warning } from "../reading/values.ts";
import { isTitle, type Phrase } from "../tree/phrases.ts";
import { type Field, isExtra, isFigure, isShipsOwn, noteOf, type Stated } from "../words/labels.ts";
import { endsSentence, headsRefits, headsSection } from "../words/prose.ts";
import { opensWithWeapon } from "../words/weapon-words.ts";
import { gatherArmament } from "./armament-list.ts";
import { foldComponents, hasHitDice } from "./components.ts";

/** All that was written about one ship, sorted but not yet understood. */
export interface Entry {
  stated: Stated[];
  warnings: Warning[];
}

/** Some text, and the figures that follow it. `fields` are those that it gives in few words. */
interface Passage {
  lead: Phrase[];
  body: Phrase[];
  fields: Set<Field>;
}

/** A ship as far as it has been read. */
interface Block {
  phrases: Phrase[];
  given: Set<Field>;
  warnings: Warning[];
}

/** The fields that give the same figure in the other edition. */
const KIN: Partial<Record<Field, Field>> = { hitPoints: "hull", armourClass: "armourRating" };

function passagesOf(phrases: readonly Phrase[]): Passage[] {
  let passage: Passage = { lead: [], body: [], fields: new Set() };
  const passages = [passage];
  for (const phrase of phrases) {
    const { field, value, label, prose, afterGap, heading } = phrase;
    const { lead, body, fields } = passage;
    const isText = field === null && (prose || heading > 0 || isTitle(phrase) || headsSection(value));
    const isName =
      field === "name" && (afterGap || lead.length > 0 || body.some((one) => one.field === "name"));
    const restates =
      !!field && fields.has(field) && (afterGap || (field !== "weapons" && field === [...fields][0]));
    if (body.length > 0 && (isText || isName || restates || (field === "aside" && headsSection(label))))
      passages.push((passage = { lead: [], body: [], fields: new Set() }));
    const isStated = !prose && (isFigure(field) || isExtra(field));
    (isStated || passage.body.length > 0 ? passage.body : passage.lead).push(phrase);
    if (field && isStated && isFigure(field)) passage.fields.add(field);
  }
  return passages;
}

function sizesIn({ fields }: Passage): number {
  return (["tons", "hull", "hitPoints"] as const).filter((field) => fields.has(field)).length;
}

function isFull(passage: Passage): boolean {
  return sizesIn(passage) > (passage.fields.size >= 3 ? 0 : 1);
}

function nameOn({ value }: Phrase): string {
  return value.replace(/(?: summary| statistics| stats)?:?$/i, "");
}

/** The likeliest name above some figures: the last label or heading, or else the last title. Others that may be meant follow it. */
function titlesIn(above: readonly Phrase[]): Phrase[] {
  const titles = above.filter((one) => one.field === "name" || isTitle(one));
  const start = titles.findLastIndex(({ afterGap }) => afterGap);
  const paragraph = titles.slice(Math.max(0, start));
  const name = paragraph.findLast(({ field }) => field === "name");
  const title = name ?? titles.findLast(({ heading }) => heading > 0);
  return title ? [title] : paragraph.reverse();
}

function demote(phrase: Phrase): void {
  if (phrase.field !== null && phrase.field !== "component") phrase.field = "aside";
}

function entryOf({ phrases, warnings }: Block): Entry {
  let inBlock = false;
  const stated = phrases.map((phrase): Stated => {
    const { field, label, value, prose } = phrase;
    const isLoose = field === null || field === "aside";
    inBlock = isFigure(field) || (inBlock && !prose && !(field === null && phrase.afterGap));
    if (phrase.passedOver || (isLoose && inBlock && !endsSentence(value) && opensWithWeapon(value)))
      warnings.push({ key: "passedOver", values: { text: noteOf(phrase).replace(/\s+/g, " ") } });
    return { field: field ?? "aside", label, value: value.trim() };
  });
  return { stated, warnings };
}

/** A figure's label may also head a passage of prose, as `Crew` often does, and a page's style has a `width`. */
function isMisleading({ field, value }: Phrase): boolean {
  if (field === "note" || value === "" || (field === "beam" && /%|px/.test(value))) return true;
  const mayBeLong = ["weapons", "component", "name", "helm"].includes(field ?? "");
  return !mayBeLong && value.length > 60 && !/\d/.test(value.slice(0, 20));
}

/** Begins a ship at its title. What stands above that goes to the ship before. */
function begin(above: Phrase[], last: Block | undefined): Block {
  const [title, ...rivals] = titlesIn(above);
  const name = title ? nameOn(title) : "";
  const key = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  const isOther = (phrase: Phrase): boolean => key(nameOn(phrase)) !== key(name);
  const kept = above.splice(0, title ? above.indexOf(title) : 0).filter(isOther);
  for (const phrase of [...kept, ...above.filter(({ field }) => field === "name")]) demote(phrase);
  if (title) Object.assign(title, { field: "name", value: name, prose: false });
  const others = rivals.filter(isOther).map(nameOn);
  const warnings = others.length > 0 ? [{ key: "rivalNames", values: { text: others.join(", ") } }] : [];
  const block: Block = { phrases: [], given: new Set(), warnings };
  for (const phrase of kept) (last ?? block).phrases.push(phrase);
  return block;
}

export function readBlocks(written: readonly Phrase[]): Entry[] {
  const phrases = foldComponents(gatherArmament(written));
  phrases.filter(isMisleading).forEach(demote);
  const passages = passagesOf(phrases);
  const firstFull = passages.find(isFull);
  const blocks: Block[] = [];
  /** All that was read since the last figures that a ship took. */
  const waiting: Phrase[] = [];
  let [inArticle, underRefits] = [false, false];
  for (const passage of passages) {
    const { lead, body, fields } = passage;
    let block = blocks.at(-1);
    const hasSize = sizesIn(passage) > 0;
    let titled = false;
    for (const phrase of lead) {
      const { field, label, value, prose } = phrase;
      if (headsSection(field === null ? value : label)) underRefits = headsRefits(value);
      inArticle ||= prose;
      titled = field === "name" || isTitle(phrase) || (titled && !prose);
      if (prose && field !== "name") demote(phrase);
      waiting.push(phrase);
    }
    const given = block?.given ?? new Set();
    const repeats = [...fields].some((field) => given.has(KIN[field] ?? field));
    // An introduction may mention a figure that the block then gives, and a refit restates a few.
    const isAlone = hasSize || ![...fields].every((field) => firstFull?.fields.has(field));
    const isLike =
      fields.size >= 4 || (titled && hasSize) || ((titled || !inArticle) && fields.size >= given.size);
    const isCreature = body.some(hasHitDice) && ![...fields].some(isShipsOwn);
    const isBlock =
      !isCreature && fields.size > 0 && (isFull(passage) || (block ? !underRefits && isLike : isAlone));
    const fillsGaps =
      !isCreature && !repeats && !underRefits && !(titled && (inArticle || fields.size === 0));
    if (isBlock && (!block || repeats)) blocks.push((block = begin(waiting, block)));
    else if (block && (isBlock || fillsGaps)) waiting.forEach(demote);
    else {
      // A lone figure is the article's own business, but weapons, a size or several figures may have been meant.
      const matters = !isCreature && (hasSize || fields.size > 1 || fields.has("weapons"));
      const [name] = isCreature && hasSize ? titlesIn(lead) : [];
      if (name) block?.warnings.push({ key: "creature", values: { text: nameOn(name) } });
      for (const phrase of body) {
        phrase.passedOver ||= matters && isFigure(phrase.field) && !phrase.prose;
        if (fields.size > 0) demote(phrase);
        waiting.push(phrase);
      }
      continue;
    }
    if (isBlock) [inArticle, underRefits] = [false, false];
    for (const field of fields) block.given.add(KIN[field] ?? field);
    // A sentence after a label gives a figure only inside a block that gives it nowhere else.
    for (const phrase of body)
      if (phrase.prose && (!isBlock || block.given.has(phrase.field ?? "aside"))) demote(phrase);
    for (const phrase of [...waiting.splice(0), ...body]) block.phrases.push(phrase);
  }
  waiting.forEach(demote);
  for (const phrase of waiting) blocks.at(-1)?.phrases.push(phrase);
  return blocks.map(entryOf);
}
