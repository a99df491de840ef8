// Turns any source into one tree of headings, labelled values, text and tables. A list is a node's children.
import Papa from "papaparse";
import { fieldOf, isFigure, mentionsLabel } from "../words/labels.ts";
import { isProse } from "../words/prose.ts";
import { type Line, linesOf, plain } from "./lines.ts";
import { goesOnFrom, type Phrase, phrasesOf } from "./phrases.ts";

export interface Branch extends Phrase {
  /** All that is under a heading, or set in beneath a line. */
  children: Node[];
}

export type Node = Branch | { rows: string[][] };

const SEPARATORS = ["\t", "|", ";", ","];
const LONGEST_HEADER = 2000;
const INDENT = /^(\s*)((?:[*+•–-]|\d{1,2}[.)]) )?/;

/** A line that only draws, such as a rule or the line under a table's header, or an empty one. */
function isRule(text: string): boolean {
  return !/[^\s|:+=_*,;-]/.test(text);
}

function rowsOf(lines: readonly string[], delimiter: string): string[][] {
  const drawn = lines.filter((line) => !isRule(line));
  const isBarred = delimiter === "|";
  const text = (isBarred ? drawn.map((line) => line.trim().replace(/^\||\|$/g, "")) : drawn).join("\n");
  const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n", quoteChar: isBarred ? "\0" : '"' });
  // A quote after a space is not the library's to remove.
  return data.map((row) => row.map((cell) => plain(cell).replace(/^"([^"]*)"$/, "$1")));
}

/** Whether a row is labels side by side, as opposed to labels and values by turns. */
export function isHeader(row: readonly string[]): boolean {
  const cells = row.filter(Boolean);
  const fields = cells.map(fieldOf);
  const known = fields.filter((field) => field === "name" || isFigure(field));
  // A sentence may list `hull, crew, and weapons`, and an article may have a table of weapons.
  const isSentence = known.length < 5 && cells.some((cell) => isProse(cell) || /^(?:and|or) /.test(cell));
  const isOfWeapons = fields[0] === "weapons" && !known.some((one) => one === "name" || one === "tons");
  return (
    known.length >= 2 &&
    !isSentence &&
    !isOfWeapons &&
    !cells.some((cell) => /^\d/.test(cell)) &&
    (fields.filter(Boolean).length > cells.length / 2 || fields.some((field, at) => field && fields[at + 1]))
  );
}

/** Whether a table has a ship to a column, under a row of names. */
export function isSideways([header = [], row = []]: readonly string[][]): boolean {
  const hasValues = ([, ...cells]: string[]): boolean =>
    cells.filter(Boolean).length > 1 && !cells.some(fieldOf);
  return (
    fieldOf(header[0] ?? "") === "name" && isFigure(fieldOf(row[0] ?? "")) && [header, row].every(hasValues)
  );
}

/** The separator of the table of ships that a line heads, if it heads one. */
function separatorAt(lines: readonly Line[], at: number): string | undefined {
  const [text = "", ...below] = lines.slice(at, at + 4).map((line) => line.text);
  if (text.length > LONGEST_HEADER || !mentionsLabel(text)) return undefined;
  return SEPARATORS.filter((one) => text.includes(one)).find((separator) => {
    // Every line is tried, and setting up the parser costs more than a line does.
    if (text.split(separator).every((cell) => !fieldOf(cell.replace(/["_]/g, " ").trim()))) return false;
    const rows = rowsOf([text, ...below], separator);
    return isHeader(rows[0] ?? []) || isSideways(rows);
  });
}

function isOverRule(lines: readonly Line[], at: number): boolean {
  const below = lines[at + 1]?.text ?? "";
  return !!lines[at]?.text.includes("|") && below.includes("|") && below.includes("-") && isRule(below);
}

/** The index after a table's last row. Text between rows is kept, but for a heading or a stat block. */
function endOfTable(lines: readonly Line[], start: number, separator: string, isOfShips: boolean): number {
  let [end, inQuotes] = [start + 1, false];
  for (let at = start + 1; at < lines.length; at++) {
    const { text = "", heading } = lines[at] ?? {};
    if (!inQuotes) {
      const isOther =
        separator === "|" ? !text.includes("|") : fieldOf(/^.{0,40}?(?=[:=])/.exec(text)?.[0] ?? "");
      if (isRule(text) && (isOfShips || text.includes("|"))) continue;
      if (heading || (isOther && isOther !== "aside") || separatorAt(lines, at) || isOverRule(lines, at))
        break;
    }
    if (inQuotes || text.includes(separator)) end = at + 1;
    if (separator !== "|" && text.split('"').length % 2 === 0) inQuotes = !inQuotes;
  }
  return end;
}

function holds(parent: Phrase, { heading, depth }: Pick<Phrase, "heading" | "depth">): boolean {
  return parent.heading ? !heading || heading > parent.heading : !heading && depth > parent.depth;
}

export function treeOf(source: string): Node[] {
  const lines = linesOf(source.replace(/^\uFEFF/, "").replace(/\r\n|[\r\f\u2028]/g, "\n"));
  const tree: Node[] = [];
  const open: Branch[] = [];
  const add = (node: Node, place: Pick<Phrase, "heading" | "depth">): void => {
    open.length = open.findLastIndex((parent) => holds(parent, place)) + 1;
    (open.at(-1)?.children ?? tree).push(node);
    if ("children" in node) open.push(node);
  };
  let afterGap = true;
  for (let at = 0; at < lines.length; at++) {
    const { text = "", heading = 0 } = lines[at] ?? {};
    const ofShips = heading ? undefined : separatorAt(lines, at);
    if (isRule(text)) afterGap = true;
    else if (ofShips || /^\s*\|/.test(text) || isOverRule(lines, at)) {
      const rows = lines.slice(at, endOfTable(lines, at, ofShips ?? "|", !!ofShips)).map((row) => row.text);
      add({ rows: rowsOf(rows, ofShips ?? "|") }, { heading: 0, depth: 1 });
      at += rows.length - 1;
    } else {
      const [lead = "", indent = "", bullet] = INDENT.exec(text) ?? [];
      const words = plain(text.slice(lead.length));
      const place = { heading, depth: indent.length + (bullet ? 1 : 0), afterGap: afterGap || heading > 0 };
      const goesOn = !place.afterGap && goesOnFrom(open.at(-1), words);
      for (const phrase of phrasesOf(words.split(/[\t|]| {3}/), place, goesOn))
        add({ ...phrase, children: [] }, place);
      afterGap = words === "";
    }
  }
  return tree;
}
