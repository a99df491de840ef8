import Papa from "papaparse";
import { type Entry, fieldOf, isFigure, mentionsLabel, noteOf, type Stated } from "./labels.ts";
import { isRule, plain } from "./markup.ts";
import { isProse } from "./prose.ts";

const SEPARATORS = ["\t", "|", ";", ","];
const LONGEST_HEADER = 2000;

/** How a table is laid out: a ship to a row, or a ship to a column. */
export interface TableShape {
  separator: string;
  sideways: boolean;
}

function rowsOf(lines: readonly string[], separator: string): string[][] {
  const drawn = lines.filter((line) => !isRule(line) || line.includes('"'));
  const rows =
    separator === "|"
      ? drawn.map((line) => plain(line).trim().replace(/^\|/, "").split("|"))
      : Papa.parse<string[]>(drawn.join("\n"), { delimiter: separator, newline: "\n" }).data;
  // A quote after a space is not the library's to remove.
  return rows.map((row) => row.map((cell) => cell.trim().replace(/^"([^"]*)"$/, "$1")));
}

function filledCells(line: string, separator: string): string[] {
  // Every line is tried as a header, and setting up the parser costs more than a line does.
  const unquoted = separator !== "|" && !line.includes('"');
  const cells = unquoted ? line.split(separator).map((cell) => cell.trim()) : rowsOf([line], separator)[0];
  return (cells ?? []).filter(Boolean);
}

/** Labels side by side, as opposed to labels and values by turns. */
function isHeader(cells: readonly string[]): boolean {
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

function isRowOfNames(
  [first = "", ...names]: readonly string[],
  [below = "", ...figures]: string[],
): boolean {
  const areValues = (cells: string[]): boolean => cells.length > 1 && !cells.some(fieldOf);
  return fieldOf(first) === "name" && isFigure(fieldOf(below)) && areValues(names) && areValues(figures);
}

/** The shape of the table that this line heads, if it heads one. */
export function tableHeadedBy(line: string, nextLine: string): TableShape | null {
  if (line.length > LONGEST_HEADER || !mentionsLabel(line)) return null;
  for (const separator of SEPARATORS.filter((one) => line.includes(one))) {
    const cells = filledCells(line, separator);
    if (isHeader(cells)) return { separator, sideways: false };
    if (fieldOf(cells[0] ?? "") === "name" && isRowOfNames(cells, filledCells(nextLine, separator)))
      return { separator, sideways: true };
  }
  return null;
}

type Column = Omit<Stated, "value">;

/** A filled cell, with no column if it lies beyond the header. */
interface Cell {
  column: Column | undefined;
  value: string;
}

function columnsOf(labels: readonly string[]): Column[] {
  const columns = labels.map((label) => ({ label, field: fieldOf(label) ?? "aside" }));
  // With no column called Name, the names are in the first one, whatever it is called.
  const [first] = columns;
  if (first?.field === "aside" && !columns.some(({ field }) => field === "name")) first.field = "name";
  return columns;
}

function cellsByShip(rows: readonly string[][], sideways: boolean): Cell[][] {
  const columns = columnsOf(sideways ? rows.map(([label = ""]) => label) : (rows[0] ?? []));
  const ships: Cell[][] = [];
  for (const [down, row] of rows.entries()) {
    for (const [across, value] of row.entries()) {
      const [ship, column] = sideways ? [across, down] : [down, across];
      if (ship > 0 && value !== "") (ships[ship] ??= []).push({ column: columns[column], value });
    }
  }
  return ships.filter(Boolean);
}

function entryOf(cells: readonly Cell[]): Entry {
  const entry: Entry = { stated: [], notes: [], rivalNames: [], skipped: [] };
  for (const { column, value } of cells) {
    if (!column) entry.skipped.push(value);
    if (column && column.field !== "aside") entry.stated.push({ ...column, value });
    else entry.notes.push(noteOf({ label: column?.label ?? "", value }));
  }
  return entry;
}

function isShip({ stated }: Entry): boolean {
  const isTotal = stated.some(({ value }) => /^(?:grand |sub-?)?totals?:?$/i.test(value));
  return !isTotal && stated.some(({ field }) => isFigure(field));
}

/** Reads a table whose first line is its header. Rows that are no ship stay with the ship nearest above. */
export function readTable(lines: readonly string[], { separator, sideways }: TableShape): Entry[] {
  const entries: Entry[] = [];
  const strays: [number, string][] = [];
  for (const cells of cellsByShip(rowsOf(lines, separator), sideways)) {
    const entry = entryOf(cells);
    if (isShip(entry)) entries.push(entry);
    else strays.push([Math.max(0, entries.length - 1), cells.map(({ value }) => value).join(", ")]);
  }
  for (const [at, text] of strays) {
    entries[at]?.skipped.push(text);
    entries[at]?.notes.push(text);
  }
  return entries;
}
