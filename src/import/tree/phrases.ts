// Cuts a line into its labelled values and its text.
import { ANY_LABEL, type Field, fieldOf, isFigure, LONGEST_LABEL, mentionsLabel } from "../words/labels.ts";
import { endsSentence, headsSection, isProse, outsideBrackets } from "../words/prose.ts";
import { opensWithWeapon } from "../words/weapon-words.ts";

/** A labelled value, or a run of text with no label. A line holds one or more. */
export interface Phrase {
  field: Field | null;
  label: string;
  value: string;
  /** Not the first on its line. */
  rightColumn: boolean;
  /** How far its line is set in. A bullet counts as one space. */
  depth: number;
  afterGap: boolean;
  /** Its level if it is a heading, or else 0. */
  heading: number;
  /** Its value is a sentence, or part of one. */
  prose: boolean;
  /** It reads like a figure or a weapon, but is not taken as one. */
  passedOver?: boolean;
}

type Labelled = Pick<Phrase, "field" | "label" | "value">;

const MOST_LABELS = 20;

const BEFORE_COLON = `(?<![\\p{L}\\d_])(${ANY_LABEL})\\.? {0,2}[:=]`;
const BEFORE_FIGURE = `(?:^|(?<=[,;.] ))(${ANY_LABEL})(?:[,;]| [–—-] |\\.{2,80}| (?=[–−-]?\\d|[a-f](?:$|[,;.])))`;
const BEFORE_WORDS =
  "^(saves as|standard armaments?|power type|ship['’]?s rating|man\\w{4,13} class)(?!s?[ .]{0,2}\\0) ?";
/** These follow one another with no mark between, and a speed may open with its kind. */
const IN_A_ROW =
  "(?:^|(?<=[\\d\\0] ))(armou?r class|hit points|damage threshold|hardness|hp|speed) (?=\\d|fly|\\0+\\.? \\d)";
/** `Hull Points28`. `Ship2` is a name, and `MC9` a book. */
const BEFORE_DIGITS = `^(?!ship\\d|name|vessel|mc)(${ANY_LABEL})(?=\\d[\\d,]{0,12}(?![\\p{L}\\d_]))`;
const LABELS = [BEFORE_COLON, BEFORE_FIGURE, BEFORE_WORDS, BEFORE_DIGITS, IN_A_ROW];
const LABEL = new RegExp(LABELS.join("|"), "giu");
const UNKNOWN_LABEL = new RegExp(`^(\\p{L}[^:=\\d]{0,${LONGEST_LABEL}})[:=] *(?=\\S)`, "u");
/** The line under a d20 ship's name. It may give the length and the width, as a count of squares does. */
const KIND_OF_VEHICLE = /^(?:large|huge|gargantuan|colossal),? (?:\w+ )?vehicle\b|^colossal .{0,9}ship$/i;
const SIZE = /^(?:squares \d+|.{0,30}\bvehicle\b.{0,20}?) ?\((\d+ ?ft).{0,3} by (\d+ ?ft)\.?\);?/i;

function tidy(value: string): string {
  return value.replace(/^[\s,;:"]{1,9}|[\s,;]{1,9}$/g, "").replace(/^([^"]*\D)"$/, "$1");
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
    const label = match.slice(1).find(Boolean) ?? "";
    const value = tidy(cell.slice(match.index + match[0].length, found[at + 1]?.index));
    return { field: fieldOf(label) ?? "aside", label, value };
  });
  return lead === "" ? labelled : [unlabelled(lead), ...labelled];
}

/** A sentence is kept whole, whatever labels it happens to hold. `goesOn` if the line above left one unfinished. */
function partsOf(cell: string, goesOn: boolean): (Labelled & { prose: boolean })[] {
  const [found, ...sides] = SIZE.exec(cell) ?? [];
  if (found) {
    const value = sides.sort((a, b) => Number.parseInt(b) - Number.parseInt(a)).join(" x ");
    const rest = splitAtLabels(cell.slice(found.length).trim());
    return [{ field: "dimensions" as const, label: "", value }, ...rest].map((one) => ({
      ...one,
      prose: false,
    }));
  }
  if (KIND_OF_VEHICLE.test(cell)) return [{ field: "aside", label: "", value: cell, prose: false }];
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
export function goesOnFrom(last: Phrase | undefined, line: string): boolean {
  const isOpen = !!last?.prose && last.field === null && !endsSentence(last.value);
  return isOpen && !opensWithWeapon(last.value) && (/^[\p{Ll}\d][^:]*$/u.test(line) || endsSentence(line));
}

type Place = Pick<Phrase, "heading" | "depth" | "afterGap">;

/** The phrases of a line's cells. A line that begins `Note:` is one note, whatever it holds. */
export function phrasesOf(cells: readonly string[], place: Place, goesOn = false): Phrase[] {
  const note = /^notes?: (.*)/is.exec(cells.join(" "))?.[1];
  if (note) return [{ ...place, field: "note", label: "", value: note, prose: true, rightColumn: false }];
  return cells
    .flatMap((cell) => partsOf(cell.trim(), goesOn))
    .map((part, at) => ({
      ...part,
      ...place,
      ...(at > 0 && { heading: 0, afterGap: false }),
      rightColumn: at > 0,
      prose: part.prose && !place.heading,
    }));
}

/** Whether a phrase could be a ship's name. */
export function isTitle({ field, value, rightColumn, prose }: Phrase): boolean {
  const isSentence = prose || value.length > 60 || /^an? |[a-z]{3}\.$/i.test(value);
  return field === null && !rightColumn && /\p{L}/u.test(value) && !isSentence && !headsSection(value);
}
