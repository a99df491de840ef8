// Every repeat in these patterns is bounded, so that no line can make them slow.
const INLINE_MARKUP: [RegExp, string][] = [
  [/<br ?\/?>/gi, "; "],
  [/<\/?(?:b|i|u|em|strong|small|span|p|div|li|ul)\b[^<>]{0,200}>/gi, ""],
  [/<ref\b[^<>]{0,200}>(?:[^<]{0,500}<\/ref>)?|\[\d{1,3}\](?!\()/gi, ""],
  [/\[\[(?:[^[\]|]{0,200}\|)?([^[\]|]{0,200})\]\]/g, "$1"],
  [/\[([^[\]]{0,200})\]\([^()]{0,500}\)/g, "$1"],
  [/\{\{[^{}|]{0,60}(?=\||$)|\}\}/g, ""],
  [/'{2,5}|[*`]|(?<![\p{L}\d])_{1,3}|_{1,3}(?![\p{L}\d_])/gu, ""],
  [/&nbsp;|[\u00a0\u2009\u202f]/g, " "],
  [/&amp;/g, "&"],
];

/** A line without its wiki, Markdown or HTML emphasis and links. */
export function plain(line: string): string {
  return INLINE_MARKUP.reduce((text, [markup, kept]) => text.replace(markup, kept), line);
}

/** A line that only draws: a rule, a code fence, or the line under a table's header. */
export function isRule(line: string): boolean {
  return !/[^\s|:+=_*,;"-]/.test(line) || /^(?:```|~~~)\w{0,20}$/.test(line);
}

/** Rewrites each row of a wiki table, however many lines it takes, as one line of cells between bars. */
export function flattenWikiTables(lines: readonly string[]): string[] {
  const flat: string[] = [];
  let row: string[] | null = null;
  for (const line of lines) {
    const text = line.trim();
    if (text.startsWith("{|")) row = [];
    else if (row === null) flat.push(line);
    else if (text.startsWith("|+")) flat.push(text.slice(2).trim());
    else if (text.startsWith("|-") || text.startsWith("|}")) {
      if (row.length > 0) flat.push(`|${row.join("|")}|`);
      row = text.startsWith("|-") ? [] : null;
    } else if (/^[|!]/.test(text)) {
      // What comes before a single bar is the cell's styling.
      for (const cell of plain(text.slice(1)).split(/\|\||!!/)) row.push(cell.slice(cell.indexOf("|") + 1));
    } else if (text !== "") row.push(`${row.pop() ?? ""}; ${text}`);
  }
  return row?.length ? [...flat, `|${row.join("|")}|`] : flat;
}

/** The text with all that is in brackets blanked out, so that a search skips remarks but keeps its places. */
export function outsideBrackets(text: string): string {
  return text.replace(/\([^()\n]{0,200}\)/g, (remark) => "\0".repeat(remark.length));
}
