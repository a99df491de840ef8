// The build checks only the links of the pages that go in the journal. This checks those of every page.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Marked } from "marked";
import { expect, test } from "vitest";
import { anchorOf } from "../../tools/packs/journal.ts";
import { ROOT } from "../support/build.ts";

const filesIn = (folder: string) => readdirSync(join(ROOT, folder)).map((name) => join(folder, name));
const GUIDES = filesIn("docs").filter((path) => path.endsWith(".md"));
const PAGES = ["README.md", "CHANGELOG.md", ...GUIDES];

function tokensOf(page: string) {
  const markdown = new Marked();
  const tokens = [];
  void markdown.walkTokens(
    markdown.lexer(readFileSync(join(ROOT, page), "utf8")),
    (token) => void tokens.push(token),
  );
  return tokens;
}

/** A page's links and pictures that lead to files of the project. */
function linksOf(page: string) {
  return tokensOf(page)
    .filter(({ href }) => href && !URL.canParse(href))
    .map(({ href }) => {
      const [file, anchor] = href.split("#");
      return { page, path: file ? join(dirname(page), file) : page, anchor };
    });
}

const links = PAGES.flatMap(linksOf);

test("every link leads to a file, and to a heading of it", () => {
  const headings = PAGES.flatMap((page) =>
    tokensOf(page)
      .filter(({ type }) => type === "heading")
      .map(({ text }) => `${page}#${anchorOf(text)}`),
  );
  const isBroken = ({ path, anchor }) =>
    anchor ? !headings.includes(`${path}#${anchor}`) : !existsSync(join(ROOT, path));
  expect(links.filter(isBroken)).toEqual([]);
});

test("the README lists every page, and some page shows every picture", () => {
  const listed = linksOf("README.md").map(({ path }) => path);
  expect(GUIDES.filter((page) => !listed.includes(page))).toEqual([]);
  expect(filesIn("docs/images").filter((picture) => !links.some(({ path }) => path === picture))).toEqual([]);
});
