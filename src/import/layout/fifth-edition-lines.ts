// Brings a fifth-edition stat block to plain lines, whatever it was pasted from, and finds the figures on each.
import { plain } from "./markup.ts";

const LABELS =
  "armou?r class|ac|hit points|hp|damage threshold|creature capacity|cargo capacity|cargo|crew|keel ?/ ?beam|keel|beam|tonnage|speed|travel pace|cost";
const VALUE = "(?=[\\d—-]|fly|water)";
const FIGURE = new RegExp(`(?<!\\(|/ ?)\\b(${LABELS})\\b(?: [–—-] (?=\\d)|[:= ]{0,6}${VALUE})`, "gi");
const BARE_LABEL = new RegExp(`^(?:${LABELS})[: ]{0,3}$`, "i");
const BARE_VALUE = new RegExp(`^${VALUE}`, "i");
const SHORT_FORMS: Partial<Record<string, string>> = { ac: "armor class", hp: "hit points" };
const SIZE = /\bvehicle\b.{0,20}?\((\d{1,5}) ?ft\.? by (\d{1,5}) ?ft/i;
const NOTE = /^notes?: /i;

export type Figure = [label: string, value: string];

export interface Line {
  text: string;
  /** A ship's length and width are a figure too, labelled `size`. */
  figures: Figure[];
  heading: boolean;
  afterGap: boolean;
  /** Marked as a note, and so never read for figures or weapons. */
  note: boolean;
}

interface Row extends Omit<Line, "text" | "figures"> {
  cells: string[];
}

function figuresOn(text: string): Figure[] {
  const [, keel, beam] = SIZE.exec(text) ?? [];
  if (keel) return [["size", `${keel} x ${beam}`]];
  const found = [...text.matchAll(FIGURE)];
  if (found[0]?.index !== 0) return [];
  return found.map(({ 0: whole, 1: written = "", index }, at) => {
    const label = written
      .toLowerCase()
      .replace("armour", "armor")
      .replace(/ ?\/ ?/, "/");
    const value = text.slice(index + whole.length, found[at + 1]?.index);
    return [SHORT_FORMS[label] ?? label, value.replace(/[ ,;]{1,9}$/, "")];
  });
}

function rowsOf(lines: readonly string[]): Row[] {
  const rows: Row[] = [];
  let afterGap = true;
  for (const line of lines) {
    const unquoted = line.replace(/^[\s>]+/, "");
    const note = NOTE.test(unquoted);
    const cells = note
      ? [unquoted.replace(NOTE, "")]
      : plain(unquoted.replace(/^(?:#{1,6}|[*+•–-] )/, ""))
          .split(/[\t|]/)
          .map((cell) => cell.replace(/\s+/g, " ").trim());
    const isEmpty = !cells.some((cell) => /[\p{L}\d]/u.test(cell));
    if (!isEmpty) rows.push({ cells, heading: unquoted.startsWith("#"), afterGap, note });
    afterGap = isEmpty;
  }
  return rows;
}

function isHeader({ cells }: Row): boolean {
  return cells.filter((cell) => BARE_LABEL.test(cell)).length > 1 && !cells.some((cell) => /^\d/.test(cell));
}

/** Gives each cell under a row of labels a line of its own, with its label. A name comes first, as a heading. */
function withLabelledCells(rows: readonly Row[]): Row[] {
  let header: string[] = [];
  return rows.flatMap((row) => {
    const isBelow = row.cells.length === header.length && !row.cells.some((cell) => BARE_LABEL.test(cell));
    if (!isBelow) {
      header = isHeader(row) ? row.cells : [];
      return header.length > 0 ? [] : row;
    }
    const filled = row.cells.flatMap((value, at) => {
      const label = header[at]?.replace(/:$/, "") ?? "";
      const heading = /^(?:name|ship|vessel|)$/i.test(label);
      return value === "" ? [] : { ...row, heading, cells: [heading ? value : `${label}: ${value}`] };
    });
    return filled.sort((a, b) => Number(b.heading) - Number(a.heading));
  });
}

/** A label that stands alone takes the next line as its value. */
export function linesOf(written: readonly string[]): Line[] {
  const lines: Omit<Line, "figures">[] = [];
  for (const { cells, ...row } of withLabelledCells(rowsOf(written))) {
    const [text, last] = [cells.filter(Boolean).join(" "), lines.at(-1)];
    if (last && !row.heading && BARE_LABEL.test(last.text) && BARE_VALUE.test(text)) last.text += ` ${text}`;
    else lines.push({ ...row, text });
  }
  return lines.map((line) => ({ ...line, figures: line.note ? [] : figuresOn(line.text) }));
}
