import {
  ANY_LABEL,
  fieldOf,
  type FigureField,
  isExtra,
  isFigure,
  LONGEST_LABEL,
  mentionsLabel,
  noteOf,
} from "./labels.ts";
import { isRule, outsideBrackets, plain } from "./markup.ts";
import { endsSentence, headsSection, isProse } from "./prose.ts";
import { firstVariantOf, isVariantLabel } from "./variants.ts";
import { opensWithWeapon } from "./weapon-words.ts";

/** A labelled value, or a run of text with no label. A line holds one or more. */
export interface Phrase {
  field: FigureField | null;
  label: string;
  value: string;
  /** Not the first on its line. */
  rightColumn: boolean;
  /** Indented, or an item of a list. */
  indented: boolean;
  /** How far its line is set in. */
  depth: number;
  afterGap: boolean;
  heading: boolean;
  /** Its value is a sentence, or part of one. */
  prose: boolean;
  /** It reads like a figure or a weapon, but is not taken as one. */
  passedOver?: boolean;
}

type Labelled = Pick<Phrase, "field" | "label" | "value">;

const LONGEST_VALUE = 80;
const LONGEST_VARIANTS = 1000;
const MOST_LABELS = 20;

const BEFORE_COLON = `(?<![\\p{L}\\d])(${ANY_LABEL})\\.? {0,2}[:=]`;
const BEFORE_FIGURE = `(?:^|(?<=[,;.] ))(${ANY_LABEL})(?:[,;]| [–—-] |\\.{2,80}| (?=[–−-]?\\d|[a-f](?:$|[,;.])))`;
const BEFORE_WORDS =
  "^(saves as|standard armaments?|power type|ship['’]?s rating|man\\w{4,13} class)(?!s?[ .]{0,2}\\0) ?";
/** `Hull Points28`. `Ship2` is a name, and `MC9` a book. */
const BEFORE_DIGITS = `^(?!ship\\d|name|vessel|mc)(${ANY_LABEL})(?=\\d[\\d,]{0,12}(?![\\p{L}\\d_]))`;
const LABEL = new RegExp([BEFORE_COLON, BEFORE_FIGURE, BEFORE_WORDS, BEFORE_DIGITS].join("|"), "giu");
const UNKNOWN_LABEL = new RegExp(`^(\\p{L}[^:=\\d]{0,${LONGEST_LABEL}})[:=] *(?=\\S)`, "u");

function tidy(value: string): string {
  return value.replace(/^[\s,;"]{1,9}|[\s,;]{1,9}$/g, "").replace(/^([^"]*\D)"$/, "$1");
}

function unlabelled(text: string): Labelled {
  const [found, label] = UNKNOWN_LABEL.exec(outsideBrackets(text)) ?? [];
  if (found && label) {
    const whole = text.slice(0, label.length).trim();
    return { field: fieldOf(whole) ?? "aside", label: whole, value: text.slice(found.length) };
  }
  const field = /\d/.test(text) ? null : fieldOf(text);
  return field ? { field, label: text, value: "" } : { field, label: "", value: text };
}

/** Whether a label is only the end of a longer one, as in `Living Ship:` and `Repair Cost:`. */
function endsLongerLabel(cell: string, { index, 1: label = "" }: RegExpExecArray): boolean {
  const isCommonWord = ["name", "cost", "air"].includes(fieldOf(label) ?? "");
  return isCommonWord && index < LONGEST_LABEL && /^\p{L}[\p{L}'’ -]*[ _-]$/u.test(cell.slice(0, index));
}

/** Whether a label is only the start of a name, as in `Name: Cargo: Barge`. */
function beginsName({ index }: RegExpExecArray, before: RegExpExecArray | undefined): boolean {
  return !!before && index <= before.index + before[0].length + 1 && fieldOf(before[1] ?? "") === "name";
}

function splitAtLabels(cell: string): Labelled[] {
  const found = (mentionsLabel(cell) ? [...outsideBrackets(cell).matchAll(LABEL)] : []).filter(
    (match, at, all) => !endsLongerLabel(cell, match) && !beginsName(match, all[at - 1]),
  );
  const lead = tidy(cell.slice(0, found[0]?.index));
  const labelled = found.map((match, at) => {
    const label = match[1] ?? match[2] ?? match[3] ?? match[4] ?? "";
    const value = tidy(cell.slice(match.index + match[0].length, found[at + 1]?.index));
    return { field: fieldOf(label) ?? "aside", label, value };
  });
  return lead === "" ? labelled : [unlabelled(lead), ...labelled];
}

/** A sentence is kept whole, whatever labels it happens to hold. `goesOn` if the line above left one unfinished. */
function partsOf(cell: string, goesOn: boolean): (Labelled & { prose: boolean })[] {
  const parts = splitAtLabels(cell);
  const isMarked = ({ field, label }: Labelled): boolean =>
    field !== null && fieldOf(label) !== null && (cell.includes(`${label}:`) || cell.includes(`${label} =`));
  const [first, ...later] = parts;
  const isSentence = goesOn || isProse(cell);
  if (!first || !isSentence) return parts.map((part) => ({ ...part, prose: false }));
  const hasFigures =
    isMarked(first) ||
    (!goesOn && isFigure(first.field) && /^\d/.test(first.value) && !isProse(first.value)) ||
    later.slice(0, MOST_LABELS).filter(isMarked).length > 1;
  if (!hasFigures) return [{ field: null, label: "", value: cell, prose: true }];
  const isOneValue = isMarked(first) && isProse(first.value) && !later.slice(0, MOST_LABELS).some(isMarked);
  const whole = { ...first, value: tidy(cell.slice(first.label.length).replace(/^ ?[:=]/, "")) };
  return (isOneValue ? [whole] : parts).map((part) => ({ ...part, prose: isProse(part.value) }));
}

/** Whether a line carries on a sentence that was wrapped. */
function goesOnFrom(last: Phrase | undefined, line: string): boolean {
  const isOpen = !!last?.prose && last.field === null && !endsSentence(last.value);
  return isOpen && !opensWithWeapon(last.value) && (/^[\p{Ll}\d][^:]*$/u.test(line) || endsSentence(line));
}

/** A label with nothing after it takes the next cell or line as its value. */
function isValueOf(last: Phrase, next: Phrase): boolean {
  if (!last.field || last.value !== "" || next.field !== null || next.heading) return false;
  if (next.rightColumn) return true;
  const isBare = !next.afterGap && !next.prose && !headsSection(next.value);
  return last.field !== "weapons" && isBare && next.value.length <= LONGEST_VALUE;
}

/** `large: 700 tons`, under `Tonnage: small: 300 tons` or a bare `Tonnage:`. */
function isVariantOf(last: Phrase, next: Phrase): boolean {
  const takesVariants = (isFigure(last.field) || isExtra(last.field)) && last.field !== "weapons";
  if (!takesVariants || next.field !== "aside" || fieldOf(next.label) !== null) return false;
  const isUnder = isVariantLabel(next.label) || (next.depth > last.depth && !next.afterGap);
  return (
    isUnder &&
    last.value.length < LONGEST_VARIANTS &&
    (last.value === "" || firstVariantOf(last.value) !== null)
  );
}

function addPhrase(phrases: Phrase[], next: Phrase): void {
  const last = phrases.at(-1);
  if (last && isValueOf(last, next)) Object.assign(last, { value: next.value, prose: next.prose });
  else if (last && isVariantOf(last, next)) last.value += `${last.value && "\n"}${noteOf(next)}`;
  else phrases.push(next);
}

/** Cuts stat blocks into phrases. */
export function phrasesOf(lines: readonly string[]): Phrase[] {
  const phrases: Phrase[] = [];
  let afterGap = true;
  for (const line of lines) {
    if (isRule(line)) {
      afterGap = true;
      continue;
    }
    const text = line.replace(/^(?:> ?){1,5}/, "");
    const heading = /^(?:#{1,6} |={1,6}[^=])/.test(text);
    const depth = /^\s*(?:[*+•–-] )?/.exec(text)?.[0].length ?? 0;
    const bare = plain(text.trim().replace(/^(?:[#=]{1,6}|[*+•–-] )|={1,6}$/g, "")).trim();
    const goesOn = !afterGap && !heading && goesOnFrom(phrases.at(-1), bare);
    const parts = bare.split(/[\t|]| {3}/).flatMap((cell) => partsOf(cell.trim(), goesOn));
    for (const [at, part] of parts.entries()) {
      const place = { rightColumn: at > 0, indented: depth > 0, depth, afterGap, heading };
      addPhrase(phrases, { ...part, ...place, prose: part.prose && !heading });
      afterGap = false;
    }
  }
  return phrases;
}

/** Whether a phrase could be a ship's name. */
export function isTitle({ field, value, rightColumn, prose }: Phrase): boolean {
  const isSentence = prose || value.length > 60 || /^an? |[a-z]{3}\.$/i.test(value);
  return field === null && !rightColumn && /\p{L}/u.test(value) && !isSentence && !headsSection(value);
}
