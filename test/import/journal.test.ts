import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stableId } from "../../tools/packs/ids.ts";
import { readJournal } from "../../tools/packs/journal.ts";
import { scratchFolder } from "../support/build.ts";

const CLASSIC =
  "# Classic\n\n## Rams & shears\n\n### Blunt rams\n\n```\n## no page\n```\n\n## Feats\n\nSome.";

function journalOf(guide) {
  const root = scratchFolder();
  mkdirSync(join(root, "docs"));
  const docs = { classic: CLASSIC, "gm-guide": `# Guide\n\n${guide}`, internals: "# Internals" };
  for (const [slug, text] of Object.entries(docs)) writeFileSync(join(root, "docs", `${slug}.md`), text);
  return readJournal(root);
}

test("a doc is an entry, with a page for its opening and one for each second-level heading", () => {
  const outline = [...journalOf("Hello.").values()].map(({ name, pages }) => [
    name,
    pages.map((page) => page.name),
  ]);
  expect(outline).toEqual([
    ["Guide", ["Guide"]],
    ["Classic", ["Rams & shears", "Feats"]],
  ]);
});

test("a link leads to the page that holds its heading, or is plain text if that doc is not in the journal", () => {
  const journal = journalOf(
    "[a](classic.md) [b](classic.md#blunt-rams) [c](internals.md) [d](https://example.org/)",
  );
  const entry = `Compendium.wildspace.guide.JournalEntry.${stableId("guide", "classic")}`;
  const page = `${entry}.JournalEntryPage.${journal.get("classic").pages[0]._id}`;
  expect(journal.get("gm-guide").pages[0].text.content.trim()).toBe(
    `<p>@UUID[${entry}]{a} @UUID[${page}]{b} c <a href="https://example.org/">d</a></p>`,
  );
});

test.each(["gone.md", "classic.md#gone", "#gone"])("a link to %s fails the build", (href) => {
  expect(() => journalOf(`[a](${href})`)).toThrow(`docs/gm-guide.md: the link to ${href} leads nowhere`);
});
