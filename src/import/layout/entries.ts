import { readBlocks } from "./blocks.ts";
import { fifthEditionEntries } from "./fifth-edition.ts";
import { type Entry, fieldOf, LONGEST_LABEL } from "./labels.ts";
import { flattenWikiTables, isRule, plain } from "./markup.ts";
import { readTable, tableHeadedBy, type TableShape } from "./tables.ts";

interface Section {
  table: TableShape | null;
  lines: string[];
}

function opensStatBlock(line: string): boolean {
  const [label = "", value] = plain(line.slice(0, 2 * LONGEST_LABEL)).split(/[:=]/);
  const field = value === undefined ? null : fieldOf(label);
  return field !== null && field !== "aside";
}

/** The lines under a table that have no cells: they lead in to whatever comes next. */
function takeTrailingText({ table, lines }: Section): string[] {
  return table ? lines.splice(lines.findLastIndex((line) => line.includes(table.separator)) + 1) : [];
}

function sectionsOf(lines: readonly string[]): Section[] {
  let section: Section = { table: null, lines: [] };
  const sections = [section];
  let inQuotes = false;
  for (const [at, line] of lines.entries()) {
    if (!inQuotes && !isRule(line)) {
      const below = lines.slice(at + 1, at + 4).find((one) => !isRule(one)) ?? "";
      const table = tableHeadedBy(line, below);
      if (table || (section.table && opensStatBlock(line))) {
        section = { table, lines: table ? [] : takeTrailingText(section) };
        sections.push(section);
      }
    }
    section.lines.push(line);
    if (section.table && line.split('"').length % 2 === 0) inQuotes = !inQuotes;
  }
  return sections;
}

/** Finds the ships in any mix of tables and stat blocks. */
export function entriesOf(text: string): Entry[] {
  const lines = flattenWikiTables(text.replace(/^\uFEFF/, "").split(/\r\n|[\n\r\f\u2028]/));
  const fifthEdition = fifthEditionEntries(lines);
  if (fifthEdition) return fifthEdition;
  return sectionsOf(lines).flatMap((section, at, sections) => {
    if (section.table) return readTable(section.lines, section.table);
    const entries = readBlocks(section.lines);
    const headsTable = entries.length === 1 && !!sections[at + 1]?.table;
    return entries.map((entry) => ({ ...entry, headsTable }));
  });
}
