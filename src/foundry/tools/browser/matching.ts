// Whether some typed words are found in a listing, and where.
import { maxBy } from "es-toolkit";
import { Parser } from "htmlparser2";
import { figureAt, type Listing } from "../../../ui/catalog.ts";
import type { Translate } from "../../../ui/i18n.ts";

/** Why a listing was found by something other than its name. */
export interface Reason {
  label: string;
  parts: { text: string; hit: boolean }[];
}

interface Word {
  folded: string;
  stem: string;
}

/** One stretch of a listing's text, such as its description. */
interface Passage {
  /** Its key under `Browser.Reason`. */
  kind: string;
  text: string;
  words: (Word & { from: number; to: number })[];
}

const WORDS = /[\p{L}\p{M}\p{N}]+/gu;
const INLINE_TAGS = new Set(["a", "b", "em", "i", "s", "span", "strong", "sub", "sup", "u"]);
/** Such as `@UUID[…]{label}`, of which a reader sees only the label. */
const LINKS = /@\w+\[[^\]\n]{0,300}\](?:\{([^}\n]{0,300})\})?/g;
/** The words that a reason shows before the first hit, and in all. */
const EXCERPT = { before: 3, words: 11 };

export function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** The stem is what "elf", "elves" and "elven" have in common, or "gnome" and "gnomish". */
function wordOf(text: string): Word {
  const plain = folded(text);
  const stem = plain
    .replace(/(?<=[lr])v(?:es|en|ish)$/, "f")
    .replace(/ies$/, "y")
    .replace(/(?<=.{3})(?:ish|es|e|s)$/, "");
  return { folded: plain, stem };
}

/** A search with no word in it, such as "(", is taken whole, so that it finds nothing. */
export function termsOf(search: string): Word[] {
  return (search.match(WORDS) ?? search.match(/\S+/) ?? []).map(wordOf);
}

/** The words of some HTML that a reader sees. Only an owner sees its secret sections. */
function visibleText(html: string, showsSecrets: boolean): string {
  let [text, hiddenDepth] = ["", 0];
  const parser = new Parser({
    onopentag(name, attributes) {
      const isSecret = !showsSecrets && /(?:^|\s)secret(?:\s|$)/.test(attributes.class ?? "");
      if (hiddenDepth > 0 || isSecret) hiddenDepth++;
      if (!INLINE_TAGS.has(name)) text += " ";
    },
    ontext(part) {
      if (hiddenDepth === 0) text += part;
    },
    onclosetag(name) {
      hiddenDepth = Math.max(0, hiddenDepth - 1);
      if (!INLINE_TAGS.has(name)) text += " ";
    },
  });
  parser.end(html);
  return text.replace(LINKS, "$1").replace(/\s+/g, " ").trim();
}

function passageOf(kind: string, text: string): Passage {
  const words = [...text.matchAll(WORDS)].map(({ 0: word, index }) => ({
    ...wordOf(word),
    from: index,
    to: index + word.length,
  }));
  return { kind, text, words };
}

/** A feat is taken for one family of weapons, which its name does not say. */
export function featName(t: Translate, { name, system }: Listing["items"][number]): string {
  const family = figureAt(system, "family");
  return family ? t("Browser.featWith", { name, family: t(`Family.${family}`) }) : name;
}

/** A listing is replaced when its document changes, so each is read only once. */
const read = new WeakMap<Listing, [name: Passage, ...others: Passage[]]>();

function passagesOf(t: Translate, listing: Listing): [Passage, ...Passage[]] {
  const known = read.get(listing);
  if (known) return known;
  const stored = (key: string): string => String(figureAt(listing.system, key) ?? "");
  const role = stored("role");
  read.set(listing, [
    passageOf("name", listing.name),
    passageOf("sailedBy", stored("sailedBy")),
    passageOf("role", role && role !== "none" ? t(`Role.${role}`) : ""),
    ...listing.items.map((item) =>
      item.type === "feat" ? passageOf("feat", featName(t, item)) : passageOf("carries", item.name),
    ),
    passageOf("description", visibleText(stored("description"), listing.isOwned)),
  ]);
  return passagesOf(t, listing);
}

/**
 * A term matches the start of a word, or another form of it. Names are often compounds, so "spider" also finds the
 * Deathspider, though "elf" is too short to find the Damselfly. A script with no spaces is matched anywhere.
 */
function isHit({ kind }: Passage, word: Word, term: Word): boolean {
  if (word.folded.startsWith(term.folded) || word.stem === term.stem) return true;
  if (!word.folded.includes(term.folded)) return false;
  const inCompound = kind === "name" && (term.folded.length > 3 || word.folded.endsWith(term.folded));
  return inCompound || /[^a-z\d]/.test(term.folded);
}

function holds(passage: Passage, term: Word): boolean {
  return passage.words.some((word) => isHit(passage, word, term));
}

/** Whether every term is somewhere in it. */
export function matches(t: Translate, listing: Listing, terms: readonly Word[]): boolean {
  return terms.every((term) => passagesOf(t, listing).some((passage) => holds(passage, term)));
}

function excerptOf(passage: Passage, terms: readonly Word[]): Reason["parts"] {
  const { text, words } = passage;
  const hits = words.filter((word) => terms.some((term) => isHit(passage, word, term)));
  const firstHit = words.findIndex((word) => word === hits[0]);
  const first = words.length > EXCERPT.words ? Math.max(0, firstHit - EXCERPT.before) : 0;
  const end = words[first + EXCERPT.words]?.from ?? text.length;
  const parts = first > 0 ? [{ text: "…", hit: false }] : [];
  let at = first > 0 ? (words[first]?.from ?? 0) : 0;
  for (const { from, to } of hits.filter((word) => word.from < end)) {
    parts.push({ text: text.slice(at, from), hit: false }, { text: text.slice(from, to), hit: true });
    at = to;
  }
  return [...parts, { text: text.slice(at, end).trimEnd() + (end < text.length ? "…" : ""), hit: false }];
}

/** The passage that holds the most of the terms that are not in its name. Null if its name has them all. */
export function reasonFor(t: Translate, listing: Listing, terms: readonly Word[]): Reason | null {
  if (terms.length === 0) return null;
  const [name, ...others] = passagesOf(t, listing);
  const unnamed = terms.filter((term) => !holds(name, term));
  const best = maxBy(others, (passage) => unnamed.filter((term) => holds(passage, term)).length);
  if (unnamed.length === 0 || !best) return null;
  return { label: t(`Browser.Reason.${best.kind}`), parts: excerptOf(best, unnamed) };
}
