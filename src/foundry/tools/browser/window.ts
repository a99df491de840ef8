import type { Listing } from "../../../ui/catalog.ts";
import { closest } from "../../../ui/dom/controls.ts";
import { ownType } from "../../host.ts";
import { t } from "../../i18n.ts";
import { setting } from "../../settings.ts";
import { dataOf, documentOf, openDocument } from "../../sheets/actor-sheet.ts";
import type { Context } from "../../sheets/base/foundry-classes.ts";
import { type CatalogDocument, inPacks, inWorld, type PackContents } from "../catalog.ts";
import { toolPart, ToolWindow } from "../window.ts";
import type { Query } from "./search.ts";
import { browserView, PAGE_ROWS, queryFor, sortedBy } from "./view.ts";

const CHANGES = (["Actor", "Item"] as const).flatMap(
  (name) => [`create${name}`, `update${name}`, `delete${name}`] as const,
);

function listingOf(document: CatalogDocument): Listing {
  const { name, img, system } = document._source as unknown as Listing;
  const items = document instanceof Actor ? document.items.map(listingOf) : [];
  const pack = game.packs.get(document.pack ?? "")?.title ?? null;
  return { uuid: document.uuid, type: ownType(document) ?? "", name, img, system, items, pack };
}

async function addToWorld(_event: Event, button: HTMLElement): Promise<void> {
  const document = await documentOf(button);
  const pack = game.packs.get(document?.pack ?? "");
  if (!document?.id || !pack) return;
  const collection = document instanceof Actor ? game.actors : game.items;
  await collection.importFromCompendium(pack as never, document.id);
  ui.notifications?.info(foundry.utils.escapeHTML(t("Browser.added", { name: document.name })));
}

function startDrag(event: DragEvent): void {
  const uuid = closest(event, "[data-uuid]")?.dataset.uuid;
  if (!uuid) return;
  event.dataTransfer?.setData(
    "text/plain",
    JSON.stringify({ type: foundry.utils.parseUuid(uuid)?.type, uuid }),
  );
}

export class Browser extends ToolWindow {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 780, height: 720 },
    actions: {
      kind(this: Browser, _event: Event, button: HTMLElement): void {
        this.#ask(queryFor(dataOf(button, "type"), this.#query.filters), ["filters", "results"]);
      },
      clear(this: Browser): void {
        this.#ask({ ...this.#query, filters: {} }, ["filters", "results"]);
      },
      sort(this: Browser, _event: Event, button: HTMLElement): void {
        this.#ask(sortedBy(this.#query, dataOf(button, "column")), ["results"]);
      },
      more(this: Browser): void {
        this.#mostRows += PAGE_ROWS;
        void this.render({ parts: ["results"] });
      },
      open: openDocument,
      add: addToWorld,
    },
  };

  static override PARTS = { filters: toolPart("filters"), results: toolPart("results", ".ws-scroll") };

  #query = queryFor("ship");
  #mostRows = PAGE_ROWS;
  #packs: Promise<PackContents> | null = null;

  readonly #redraw = foundry.utils.debounce(() => void this.render(), 100);

  readonly #onChange = ({ pack }: { pack: string | null }): void => {
    if (pack) this.#packs = null;
    this.#redraw();
  };

  #ask(query: Query, parts: string[]): void {
    this.#query = query;
    this.#mostRows = PAGE_ROWS;
    void this.render({ parts });
  }

  protected override async _prepareContext(): Promise<Context> {
    const { documents, problems } = await (this.#packs ??= inPacks());
    const listings = [...documents, ...inWorld()].map(listingOf);
    const browsing = { t, ruleset: setting("ruleset"), listings, mostRows: this.#mostRows };
    return { ...browserView(browsing, this.#query), problems, canAdd: game.user.isGM };
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragstart", startDrag);
    this.element.addEventListener("input", (event) => {
      const { name, value } = event.target as HTMLInputElement;
      this.#ask({ ...this.#query, filters: { ...this.#query.filters, [name]: value } }, ["results"]);
    });
    for (const hook of CHANGES) Hooks.on(hook, this.#onChange);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const hook of CHANGES) Hooks.off(hook, this.#onChange);
  }
}
