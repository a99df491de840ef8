// Reads documents as the browser's listings and pages.
import type { Listing } from "../../../ui/catalog.ts";
import { ownType } from "../../host.ts";
import { t } from "../../i18n.ts";
import { notesOf } from "../../sheets/base/fields.ts";
import { isVessel, vesselOf } from "../../store/actors.ts";
import { viewerFor } from "../../store/read.ts";
import { type CatalogDocument, inPacks, inWorld } from "../catalog.ts";
import { withStockFacts } from "./facts.ts";
import { type Page, pageOf } from "./page.ts";

export type Entry = Listing & { document: CatalogDocument };

function entryOf(document: CatalogDocument): Entry {
  const { name, img, system } = document._source as unknown as Listing;
  return {
    document,
    uuid: document.uuid,
    type: ownType(document) ?? "",
    name,
    img,
    system,
    items: document instanceof Actor ? document.items.map((item) => ({ ...entryOf(item), id: item.id })) : [],
    pack: game.packs.get(document.pack ?? "")?.title ?? null,
    copyOf: document._stats.compendiumSource ?? null,
    isOwned: document.isOwner,
  };
}

/** All that the user may read. It is kept between renders, so that typing a search reads no document again. */
export class EntryCache {
  #packs: Promise<{ stock: Entry[]; problems: string[] }> | null = null;
  #world: Entry[] | null = null;

  forget(inPack: boolean): void {
    if (inPack) this.#packs = null;
    this.#world = null;
  }

  async read(): Promise<{ entries: Entry[]; problems: string[] }> {
    this.#packs ??= inPacks().then(({ documents, problems }) => ({
      stock: documents.map(entryOf),
      problems,
    }));
    const { stock, problems } = await this.#packs;
    const visible = stock.filter(({ document }) => game.packs.get(document.pack ?? "")?.visible);
    this.#world ??= withStockFacts(inWorld().map(entryOf), visible);
    return { entries: [...visible, ...this.#world], problems };
  }
}

export async function readPage(entry: Entry, ruleset: string): Promise<Page & { enriched?: unknown }> {
  const { document } = entry;
  const vessel = isVessel(document) ? vesselOf(document) : null;
  const { enriched } = await notesOf(document);
  return { ...pageOf({ t, viewer: viewerFor(game.user), ruleset }, entry, vessel), enriched };
}

/** For the sheet of a vessel in a compendium, which has no panel to open on. */
export function readPageOf(document: CatalogDocument, ruleset: string): Promise<Page> {
  return readPage(entryOf(document), ruleset);
}
