// The journal compendium is the players' part of docs/, so that the two cannot disagree.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Marked, type Token, type Tokens } from "marked";
import { SORT_STEP } from "../../src/foundry/data/creation-data.ts";
import manifest from "../../system.json";
import { Fault } from "../fault.ts";
import type { BySlug } from "./folder.ts";
import { stableId } from "./ids.ts";

const PACK = "guide";
const DOCS = [
  "first-battle",
  "first-battle-module",
  "gm-guide",
  "player-guide",
  "preparing",
  "catalogue",
  "importing",
  "monsters",
  "encounter-builder",
  "autopilot-and-forecast",
  "classic",
  "skill-based",
  "galleon",
  "boarding",
  "deck-fights",
  "heroes",
  "house-rules",
  "terrain",
  "effects",
  "between-battles",
  "module",
  "limits",
  "glossary",
];

interface Page {
  _id: string;
  name: string;
  /** Its own heading and those under it, as a link to them ends. */
  anchors: string[];
  tokens: Token[];
}

interface Doc {
  slug: string;
  name: string;
  pages: Page[];
}

function isHeading(token: Token): token is Tokens.Heading {
  return token.type === "heading";
}

export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, "")
    .replaceAll(" ", "-");
}

/** The title and each `##` open a page. */
function readDoc(root: string, slug: string): Doc {
  const pages: Page[] = [];
  for (const token of new Marked().lexer(readFileSync(join(root, "docs", `${slug}.md`), "utf8"))) {
    if (isHeading(token) && token.depth <= 2) {
      const name = token.text.replace(/[`*]/g, "");
      if (pages.some((page) => page.name === name))
        throw new Fault(`docs/${slug}.md: the heading "${name}" is used twice`);
      pages.push({ _id: stableId(PACK, slug, name), name, anchors: [], tokens: [] });
    } else pages.at(-1)?.tokens.push(token);
    if (isHeading(token)) pages.at(-1)?.anchors.push(anchorOf(token.text));
  }
  const [opening] = pages;
  if (!opening) throw new Fault(`docs/${slug}.md: it needs a title`);
  return { slug, name: opening.name, pages };
}

function hasText({ tokens }: Page): boolean {
  return tokens.some(({ type }) => type !== "space");
}

/** Null for a file of the project that is not in the journal. */
function uuidOf(root: string, docs: Doc[], from: Doc, href: string): string | null {
  const [file = "", anchor] = href.split("#");
  const doc = file === "" ? from : docs.find(({ slug }) => join(file) === `${slug}.md`);
  if (!doc && existsSync(join(root, "docs", file))) return null;
  const page = doc?.pages.find(({ anchors }) => anchors.includes(anchor ?? ""));
  if (!doc || (anchor && !page)) throw new Fault(`docs/${from.slug}.md: the link to ${href} leads nowhere`);
  const entry = `Compendium.${manifest.id}.${PACK}.JournalEntry.${stableId(PACK, doc.slug)}`;
  return page && hasText(page) ? `${entry}.JournalEntryPage.${page._id}` : entry;
}

function entrySource(root: string, docs: Doc[], doc: Doc): object {
  const markdown = new Marked({
    renderer: {
      link({ href, tokens }) {
        if (URL.canParse(href)) return false;
        const label = this.parser.parseInline(tokens, this.parser.textRenderer);
        const uuid = uuidOf(root, docs, doc, href);
        return uuid ? `@UUID[${uuid}]{${label}}` : label;
      },
      // The docs' screenshots are not shipped with the system.
      image: () => "",
    },
  });
  return {
    name: doc.name,
    sort: (docs.indexOf(doc) + 1) * SORT_STEP,
    pages: doc.pages.filter(hasText).map(({ _id, name, tokens }, index) => ({
      _id,
      name,
      type: "text",
      sort: (index + 1) * SORT_STEP,
      title: { show: true, level: 1 },
      text: { format: 1, content: markdown.parser(tokens) },
    })),
  };
}

export function readJournal(root: string): BySlug<object> {
  const written = DOCS.filter((slug) => existsSync(join(root, "docs", `${slug}.md`)));
  const docs = written.map((slug) => readDoc(root, slug));
  return new Map(docs.map((doc) => [doc.slug, entrySource(root, docs, doc)]));
}
