import { closest } from "../../../ui/dom/controls.ts";
import { compareStats } from "../../../ui/stat-block.ts";
import { t } from "../../i18n.ts";
import { setting } from "../../settings.ts";
import { dataOf, documentOf, openDocument } from "../../sheets/actor-sheet.ts";
import type { Context } from "../../sheets/base/foundry-classes.ts";
import { toolPart, ToolWindow } from "../window.ts";
import { type Entry, readPage, EntryCache } from "./documents.ts";
import type { Query } from "./search.ts";
import { browserView, type BrowserView, PAGE_ROWS, queryFor, sortedBy } from "./view.ts";

const CHANGES = (["Actor", "Item"] as const).flatMap(
  (name) => [`create${name}`, `update${name}`, `delete${name}`] as const,
);

const PAGE_STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
const ROW_STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

async function addToWorld(event: Event, button: HTMLElement): Promise<void> {
  // The second click of a double click would add a second copy.
  if ((event as MouseEvent).detail > 1) return;
  const document = await documentOf(button);
  const pack = game.packs.get(document?.pack ?? "");
  if (!document?.id || !pack) return;
  const collection = document instanceof Actor ? game.actors : game.items;
  await collection.importFromCompendium(pack as never, document.id);
  ui.notifications?.info(foundry.utils.escapeHTML(t("Browser.added", { name: document.name })));
}

function startDrag(event: DragEvent): void {
  // A link in a description is dragged as itself.
  const uuid = closest(event, "a") ? null : closest(event, "[draggable=true][data-uuid]")?.dataset.uuid;
  if (!uuid) return;
  event.dataTransfer?.setData(
    "text/plain",
    JSON.stringify({ type: foundry.utils.parseUuid(uuid)?.type, uuid }),
  );
}

export class Browser extends ToolWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["ws-browser"],
    position: { width: 980, height: 700 },
    actions: {
      kind(this: Browser, _event: Event, button: HTMLElement): void {
        this.#compared = null;
        this.#ask(queryFor(dataOf(button, "type"), this.#query.filters));
      },
      clear(this: Browser): void {
        this.#ask({ ...this.#query, filters: {} });
      },
      sort(this: Browser, _event: Event, button: HTMLElement): void {
        this.#ask(sortedBy(this.#query, dataOf(button, "column")));
      },
      more(this: Browser): void {
        this.#mostRows += PAGE_ROWS;
        this.refresh();
      },
      read(this: Browser, _event: Event, button: HTMLElement): void {
        this.#open(dataOf(button, "uuid"));
      },
      /** The first one picked waits for a second, and picking it again lets it go. */
      compare(this: Browser, _event: Event, button: HTMLElement): void {
        const uuid = dataOf(button, "uuid");
        if (this.#compared && this.#compared !== uuid) return this.#open(uuid);
        this.#compared = this.#compared ? null : uuid;
        this.refresh();
      },
      leaf(this: Browser, _event: Event, button: HTMLElement): void {
        this.#turnPage(Number(dataOf(button, "by")));
      },
      back(this: Browser): void {
        this.#back();
      },
      open: openDocument,
      add: addToWorld,
    },
  };

  static override PARTS = {
    filters: toolPart("filters"),
    results: toolPart("results", ".ws-scroll"),
    page: toolPart("page"),
  };

  readonly #entries = new EntryCache();
  #query = queryFor("ship");
  #mostRows = PAGE_ROWS;
  /** The UUIDs of all that the query finds, in order. */
  #found: string[] = [];
  /** The UUIDs of the entry whose page is open, and of the one that is set beside it. */
  #opened: string | null = null;
  #compared: string | null = null;
  /** Runs after the next render, to move the focus or the scroll. */
  #afterRender: (() => void) | null = null;

  readonly #onChange = ({ pack }: { pack: string | null }): void => {
    this.#entries.forget(!!pack);
    void this.render();
  };

  #ask(query: Query): void {
    this.#query = query;
    this.#mostRows = PAGE_ROWS;
    this.refresh();
  }

  #part(selector: string): HTMLElement | null {
    return this.element.querySelector(selector);
  }

  #open(uuid: string): void {
    const wasOpen = this.#opened !== null;
    this.#opened = uuid;
    this.#afterRender = () => {
      const spread = this.#part(".ws-spread");
      spread?.scrollTo(0, 0);
      // Turning a page may remove the control that had the focus.
      if (!wasOpen || !this.element.matches(":focus-within")) spread?.focus();
    };
    this.refresh();
  }

  /** The last page is followed by the first. */
  #turnPage(by: number): void {
    const place = this.#found.indexOf(this.#opened ?? "") + by;
    const next = this.#found.at(place % this.#found.length);
    if (next) this.#open(next);
  }

  /** Returns to the list, at the row of the page that was open. */
  #back(): void {
    const uuid = this.#opened ?? "";
    this.#mostRows = Math.max(this.#mostRows, this.#found.indexOf(uuid) + 1);
    [this.#opened, this.#compared] = [null, null];
    this.#afterRender = () =>
      (this.#part(`tr[data-uuid="${uuid}"] [data-action=read]`) ?? this.#part("[name=search]"))?.focus();
    this.refresh();
  }

  /** Each of these two returns whether it has used the key. */
  #onPageKey(event: KeyboardEvent): boolean {
    const by = closest(event, "select") ? undefined : PAGE_STEPS[event.key];
    if (by) this.#turnPage(by);
    else if (event.key === "Escape") this.#back();
    else if (event.key in ROW_STEPS) event.stopPropagation();
    return !!by || event.key === "Escape";
  }

  #onListKey(event: KeyboardEvent): boolean {
    const [search, row] = [closest(event, "[name=search]"), closest(event, "tbody tr")];
    const by = ROW_STEPS[event.key];
    if (search && event.key === "Enter") {
      // The render that is due may not yet have found what was last typed.
      this.#afterRender = () => this.#found[0] && this.#open(this.#found[0]);
      this.refresh();
    } else if (search && event.key === "Escape" && this.#query.filters.search) {
      (search as HTMLInputElement).value = "";
      this.#onInput(event);
    } else if (by && (search ?? row)) {
      const rows = [...this.element.querySelectorAll<HTMLElement>(".ws-register tbody tr")];
      const place = (row ? rows.indexOf(row) : -1) + by;
      const action = closest(event, "[data-action]")?.dataset.action ?? "read";
      const next = rows[place]?.querySelector<HTMLElement>(`[data-action=${action}]`);
      (place < 0 ? this.#part("[name=search]") : next)?.focus();
    } else return false;
    return true;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!(this.#opened ? this.#onPageKey(event) : this.#onListKey(event))) return;
    // Foundry would pan the canvas, or close every window.
    event.preventDefault();
    event.stopPropagation();
  }

  #onInput(event: Event): void {
    const { name, value } = event.target as HTMLInputElement;
    if (name === "compared") this.#compared = value || null;
    this.#ask(
      name === "compared"
        ? this.#query
        : { ...this.#query, filters: { ...this.#query.filters, [name]: value } },
    );
  }

  /** The open page, or null if there is none or its entry can no longer be read. */
  async #spread(entries: readonly Entry[], view: BrowserView | null): Promise<Context | null> {
    const [own, other] = [this.#opened, this.#compared].map((uuid) =>
      entries.find((one) => one.uuid === uuid),
    );
    if (!other) this.#compared = null;
    if (!own || !view) return (this.#opened = null);
    const ruleset = this.#query.filters.ruleset || setting("ruleset");
    const [page, beside] = await Promise.all([readPage(own, ruleset), other && readPage(other, ruleset)]);
    const place = this.#found.indexOf(own.uuid) + 1;
    return {
      page,
      pair: beside && [beside, page],
      comparison: beside && compareStats(beside.stats, page.stats),
      others: view.comparable,
      place: place > 0 ? t("Browser.tally", { found: place, all: this.#found.length }) : "",
    };
  }

  protected override async _prepareContext(): Promise<Context> {
    const { entries, problems } = await this.#entries.read();
    const browsing = { t, ruleset: setting("ruleset"), listings: entries, mostRows: this.#mostRows };
    const view = browserView({ ...browsing, compared: this.#compared }, this.#query);
    this.#found = view?.found ?? [];
    return { ...view, spread: await this.#spread(entries, view), problems, canAdd: game.user.isGM };
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragstart", startDrag);
    this.element.addEventListener("input", (event) => this.#onInput(event));
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    for (const hook of CHANGES) Hooks.on(hook, this.#onChange);
  }

  protected override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    const step = this.#afterRender;
    this.#afterRender = null;
    step?.();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const hook of CHANGES) Hooks.off(hook, this.#onChange);
  }
}
