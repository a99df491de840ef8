import { ANY_LABEL, fieldOf, type FigureField, LONGEST_LABEL, mentionsLabel } from "./labels.ts";
import { isRule, outsideBrackets, plain } from "./markup.ts";

/** A labelled value, or a run of text with no label. A line holds one or more. */
export interface Phrase {
  field: FigureField | null;
  label: string;
  value: string;
  /** Not the first on its line. */
  rightColumn: boolean;
  /** Indented, or an item of a list. */
  indented: boolean;
  afterGap: boolean;
  heading: boolean;
}

type Labelled = Pick<Phrase, "field" | "label" | "value">;

const BEFORE_COLON = `(?<![\\p{L}\\d])(${ANY_LABEL})\\.? {0,2}[:=]`;
const BEFORE_FIGURE = `(?:^|(?<=[,;.] ))(${ANY_LABEL})(?:[,;]| [–—-] |\\.{2,80}| (?=[–−-]?\\d|[a-f](?:$|[,;.])))`;
const BEFORE_WORDS = "^(saves as|standard armament) ";
const LABEL = new RegExp([BEFORE_COLON, BEFORE_FIGURE, BEFORE_WORDS].join("|"), "giu");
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

function splitAtLabels(cell: string): Labelled[] {
  const found = mentionsLabel(cell) ? [...outsideBrackets(cell).matchAll(LABEL)] : [];
  const lead = tidy(cell.slice(0, found[0]?.index));
  const labelled = found.map((match, at) => {
    const label = match[1] ?? match[2] ?? match[3] ?? "";
    const value = tidy(cell.slice(match.index + match[0].length, found[at + 1]?.index));
    return { field: fieldOf(label) ?? "aside", label, value };
  });
  return lead === "" ? labelled : [unlabelled(lead), ...labelled];
}

function isShort(text: string): boolean {
  return text.length <= 80;
}

/** Cuts stat blocks into phrases. A label with nothing after it takes the next cell or line as its value. */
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
    const indented = /^(?:\s|[*+•–-] )/.test(text);
    const bare = plain(text.trim().replace(/^(?:[#=]{1,6}|[*+•–-] )|={1,6}$/g, ""));
    const cells = bare.split(/[\t|]| {3}/).flatMap((cell) => splitAtLabels(cell.trim()));
    for (const [at, cell] of cells.entries()) {
      const last = phrases.at(-1);
      const awaited = last?.field && last.value === "" && (at > 0 || (last.field !== "weapons" && !afterGap));
      if (awaited && cell.field === null && !heading && (at > 0 || isShort(cell.value)))
        last.value = cell.value;
      else phrases.push({ ...cell, rightColumn: at > 0, indented, afterGap, heading });
      afterGap = false;
    }
  }
  return phrases;
}
