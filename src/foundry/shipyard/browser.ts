import { closest } from "../../views/dom/controls.ts";
import { browserView, PAGE_ROWS, queryFor, sortedBy } from "../../views/shipyard/browser.ts";
import type { Listing } from "../../views/shipyard/kinds.ts";
import type { Query } from "../../views/shipyard/search.ts";
import { dataOf } from "../applications/actor-sheet.ts";
import type { Context } from "../applications/mixins.ts";
import { setting } from "../settings.ts";
import { say } from "../words.ts";
import { type Holding, inPacks, inWorld, type Shelved } from "./holdings.ts";
import { yardPart, YardWindow } from "./window.ts";

const CHANGES = (["Actor", "Item"] as const).flatMap(
  (name) => [`create${name}`, `update${name}`, `delete${name}`] as const,
);

function listingOf(document: Holding): Listing {
  const { type, name, img, system, items = [] } = document._source as unknown as Listing;
  const pack = game.packs.get(document.pack ?? "")?.title ?? null;
  return { uuid: document.uuid, type, name, img, system, items, pack };
}

async function holdingAt(control: HTMLElement): Promise<Holding | null> {
  return (await foundry.utils.fromUuid(dataOf(control, "uuid") as never)) as Holding | null;
}

async function addToWorld(_event: Event, button: HTMLElement): Promise<void> {
  const holding = await holdingAt(button);
  const pack = game.packs.get(holding?.pack ?? "");
  if (!holding?.id || !pack) return;
  const collection = holding instanceof Actor ? game.actors : game.items;
  await collection.importFromCompendium(pack as never, holding.id);
  ui.notifications?.info(foundry.utils.escapeHTML(say("Browser.added", { name: holding.name })));
}

function startDrag(event: DragEvent): void {
  const uuid = closest(event, "[data-uuid]")?.dataset.uuid;
  if (!uuid) return;
  event.dataTransfer?.setData(
    "text/plain",
    JSON.stringify({ type: foundry.utils.parseUuid(uuid)?.type, uuid }),
  );
}

export class Browser extends YardWindow {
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
      open: async (_event: Event, button: HTMLElement): Promise<unknown> =>
        (await holdingAt(button))?.sheet?.render(true),
      add: addToWorld,
    },
  };

  static override PARTS = { filters: yardPart("filters"), results: yardPart("results", ".ws-scroll") };

  #query = queryFor("ship");
  #mostRows = PAGE_ROWS;
  #shelved: Promise<Shelved> | null = null;

  readonly #redraw = foundry.utils.debounce(() => void this.render(), 100);

  readonly #onChange = ({ pack }: { pack: string | null }): void => {
    if (pack) this.#shelved = null;
    this.#redraw();
  };

  #ask(query: Query, parts: string[]): void {
    this.#query = query;
    this.#mostRows = PAGE_ROWS;
    void this.render({ parts });
  }

  protected override async _prepareContext(): Promise<Context> {
    const { documents, problems } = await (this.#shelved ??= inPacks());
    const listings = [...documents, ...inWorld()].map(listingOf);
    const browsing = { say, ruleset: setting("ruleset"), listings, mostRows: this.#mostRows };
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
