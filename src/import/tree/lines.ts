// Brings YAML, JSON and Markdown to the same lines. Plain text is read as Markdown.
import { Lexer, Marked, type MarkedToken, type Token } from "marked";
import { isCollection, isMap, isScalar, isSeq, parseAllDocuments } from "yaml";
import { fieldOf } from "../words/labels.ts";
import { asMarkdown } from "./markup.ts";

/** A line with its indent, its bullet and its emphasis. `heading` is a heading's level, or else 0. */
export interface Line {
  text: string;
  heading: number;
}

/** Longer lines are prose, and the parser's time on one grows faster than its length. */
const LONGEST_PARSED = 300;
const NESTED = /^(?:\[|\{(?![{|]))|^ {0,20}- \w{1,40}:|: {0,9}\n {1,20}(?:- )?[\w"' ]{1,40}:/m;

// Lists and indented text are left as lines, since a stat block's indents rarely follow Markdown's rules.
const skip = (): undefined => undefined;
const markdown = new Marked({
  gfm: false,
  tokenizer: { list: skip, code: skip, lheading: skip, html: skip, blockquote: skip, def: skip },
});

function linesIn(text: string, indent = ""): Line[] {
  return text.split("\n").map((line) => ({ text: indent + line, heading: 0 }));
}

/** A label in bold gets the colon that the bold stands for. */
function wordsIn(tokens: readonly Token[]): string {
  const words = (tokens as MarkedToken[]).map((token) => {
    if (token.type === "image") return "";
    const text =
      "tokens" in token && token.tokens ? wordsIn(token.tokens) : "text" in token ? token.text : "";
    return token.type === "strong" && !/[:.] ?$/.test(text) && fieldOf(text) ? `${text.trim()}: ` : text;
  });
  return words.join("");
}

/** A line without its emphasis, links and pictures. */
export function plain(text: string): string {
  const isParsed = text.length <= LONGEST_PARSED && /[*`[\\]|(?:^|\W)_/.test(text);
  return (isParsed ? wordsIn(Lexer.lexInline(text, { gfm: false })) : text).replaceAll("*", "").trim();
}

function markdownLines(tokens: readonly Token[]): Line[] {
  return (tokens as MarkedToken[]).flatMap((token) => {
    if (token.type === "heading") return { text: token.text, heading: token.depth };
    if (token.type === "code") return /^(?:css|metadata)/.test(token.lang ?? "") ? [] : linesOf(token.text);
    return linesIn(token.type === "space" ? "" : token.raw.replace(/\n$/, ""));
  });
}

/** A scalar is taken as it was typed, since YAML would run a list without bullets into one line. */
function yamlLines(node: unknown, source: string, indent: string): Line[] {
  if (isSeq(node))
    return node.items.flatMap((item) => {
      const [first, ...rest] = yamlLines(item, source, `${indent}  `).filter(({ text }) => text !== "");
      return first ? [...linesIn(first.text.trim(), `${indent}- `), ...rest] : [];
    });
  if (!isMap(node)) {
    const typed = isScalar(node) && node.type === "PLAIN" && node.range;
    const text = typed ? source.slice(typed[0], typed[1]).replace(/\n +/g, "\n") : String(node ?? "");
    return /^(?:null|~|)$/.test(text) ? [] : linesIn(text.trim(), indent);
  }
  const isName = ({ key }: { key: unknown }): number => Number(/^name$/i.test(String(key)));
  return node.items
    .toSorted((a, b) => isName(b) - isName(a))
    .flatMap(({ key, value }) => {
      const [label, below] = [`${String(key)}:`, yamlLines(value, source, `${indent}  `)];
      if (!isCollection(value) && below.length === 1)
        return linesIn(`${label} ${below[0]?.text.trim()}`, indent);
      const gap = isMap(value) && fieldOf(label) === null ? linesIn("") : [];
      return [...gap, ...linesIn(label, indent), ...below];
    });
}

/** Text is YAML if it nests, parses, and has no Markdown heading that YAML would take for a comment. */
export function linesOf(source: string): Line[] {
  const mayBeYaml = NESTED.test(source) && !/^#+ .*\n+(?:- )?[\w ]{1,40}: ./m.test(source);
  const options = { schema: "failsafe", uniqueKeys: false, prettyErrors: false };
  const documents = mayBeYaml ? [...parseAllDocuments(source, options)] : [];
  if (documents.length > 0 && documents.every(({ errors, contents }) => !errors[0] && isCollection(contents)))
    return documents.flatMap(({ contents }) => [...linesIn(""), ...yamlLines(contents, source, "")]);
  const unquoted = asMarkdown(source).replace(/^(?: {0,3}> ?){1,9}/gm, "");
  return markdownLines(new Lexer(markdown.defaults).blockTokens(unquoted));
}
