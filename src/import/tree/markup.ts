// Rewrites HTML and wiki markup as Markdown, since a page often mixes the three.
import { Parser } from "htmlparser2";

const UNSEEN = /^(?:style|script|head|nav|svg|ref|sup)$/;
const BLOCK =
  /^(?:div|p|pre|[uod]l|table|caption|blockquote|section|article|aside|hr|center|figure|details)$/;
const INLINE = /^(?:a|i|u|em|small|span|font|abbr|code|thead|tbody|tfoot|colgroup|col)$/;

/** The Markdown before and after an element's content, or null for a word in angle brackets that is no tag. */
function marksOf(tag: string, inCell: boolean): [string, string] | null {
  if (tag === "b" || tag === "strong") return ["**", "**"];
  if (tag === "td" || tag === "th") return ["", "|"];
  if (tag === "tr") return ["\n|", ""];
  if (/^(?:br|li|dt|dd)$/.test(tag)) return [inCell ? "; " : tag === "li" ? "\n- " : "\n", ""];
  if (/^h[1-6]$/.test(tag)) return inCell ? [" ", ""] : [`\n${"#".repeat(Number(tag[1]))} `, "\n"];
  if (BLOCK.test(tag)) return inCell ? [" ", ""] : ["\n", "\n"];
  return INLINE.test(tag) ? ["", ""] : null;
}

function fromHtml(source: string): string {
  // Line ends mean nothing in a whole page, but they do in Markdown with a few tags.
  const isPage = source.trim().startsWith("<") && source.trim().endsWith(">") && !/^ *#+ |\*\*/m.test(source);
  const open = { unseen: 0, cells: 0, pre: 0 };
  const written: string[] = [];
  /** The start of the line that is being written. */
  let line = "";
  const write = (text: string): void => {
    if (open.unseen > 0) return;
    written.push(text);
    line = (text.includes("\n") ? text.slice(text.lastIndexOf("\n") + 1) : line + text).trim().slice(0, 9);
  };
  const count = (tag: string, step: number): void => {
    if (UNSEEN.test(tag)) open.unseen += step;
    else if (tag === "td" || tag === "th") open.cells += step;
    else if (tag === "pre") open.pre += step;
  };
  const parser: Parser = new Parser(
    {
      onopentag(tag) {
        count(tag, 1);
        const isDropped = isPage || (tag === "img" && line === "");
        const unknown = isDropped ? "" : source.slice(parser.startIndex, parser.endIndex + 1);
        write(marksOf(tag, open.cells > 0 || (tag === "br" && line.startsWith("|")))?.[0] ?? unknown);
      },
      onclosetag(tag) {
        write(marksOf(tag, open.cells > 0)?.[1] ?? "");
        count(tag, -1);
      },
      ontext(text) {
        const isFlowing = open.cells > 0 || (isPage && open.pre === 0);
        write(isFlowing ? (line ? text : text.trimStart()).replace(/\s+/g, " ") : text);
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.end(source);
  return written.join("");
}

// Every repeat in these patterns is bounded, so that no line can make them slow.
const WIKI_MARKUP: [RegExp, string][] = [
  [/\[\[(?:[^[\]|]{0,200}\|)?([^[\]|]{0,200})\]\]/g, "$1"],
  [/\[\d{1,3}\](?!\()|'{4,5}/g, ""],
  [/'''/g, "**"],
  [/''|\{\{[^{}|\n]{0,60}(?=\||$)|\}\}|(?<=\))\{[^{}\n]{0,300}\}|^ {0,9}\\(?:page|column)\w{0,5}/gm, ""],
  [/[\u00a0\u2009\u202f]/g, " "],
];

/** A wiki table's row may take many lines, and what comes before a single bar is a cell's styling. */
function fromWikiTable(table: string): string {
  const rows = table.replace(/^ *\|\+.*/m, "").split(/^ *(?:\{\||\|-|\|\}).*/m);
  const cellsOf = (row: string): string[] => row.split(/\n *[|!]|\|\||!!/).slice(1);
  const content = (cell: string): string => cell.slice(cell.indexOf("|") + 1).trim();
  return rows
    .map((row) => cellsOf(row).map((cell) => content(cell).replaceAll("\n", "; ")))
    .flatMap((cells) => (cells.length > 0 ? `|${cells.join("|")}|` : []))
    .join("\n");
}

export function asMarkdown(source: string): string {
  const text = /<[a-z!]|&#?\w+;/i.test(source) ? fromHtml(source) : source;
  return WIKI_MARKUP.reduce((rest, [markup, kept]) => rest.replace(markup, kept), text)
    .replace(
      /^(={1,6})([^=\n]{1,200})=+ *$/gm,
      (_, marks: string, title) => `${marks.replaceAll("=", "#")} ${title}`,
    )
    .replace(/^ *\{\|(?:(?!\n *\{\|).)*?\n *\|\}/gms, fromWikiTable);
}
