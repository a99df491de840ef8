// Foundry replaces a window's parts at each render, which loses typed text, the caret, an open list and a
// click that has begun. This mixin updates them in place instead, and draws once for renders that come together.
// A hidden tab is left as it is until it is opened.
import { Interaction } from "../../../ui/dom/interaction.ts";
import { morph, prepareMarkup } from "../../../ui/dom/morph.ts";
import { partialsLoaded } from "../../templates.ts";
import type {
  Application,
  Context,
  InPlaceApplication,
  RenderedParts,
  RenderOptions,
} from "./foundry-classes.ts";
import { commandLanded, nextLull } from "./awaited-writes.ts";

/** How long a render for a changed document waits for others. It then waits for any run of changes to end. */
const GATHER_MILLISECONDS = 50;

/** Whether a request only reports a change. Foundry picks the current Combat in the render for its creation. */
function canWait({ force, renderContext, renderData, ...others }: RenderOptions): boolean {
  return !force && Object.keys(others).length === 0 && !/^(create|delete)Combat$/.test(renderContext ?? "");
}

function partIn(window: HTMLElement, id: string): HTMLElement | null {
  return window.querySelector(`[data-application-part="${id}"]`);
}

/** Render requests that will be answered by one render. */
interface Batch<App> {
  options: RenderOptions;
  start: () => void;
  drawn: Promise<App>;
}

export function updatedInPlace(Base: typeof Application): typeof InPlaceApplication {
  class InPlace extends Base {
    readonly #interaction = new Interaction(() => void this.render());
    readonly #unprepared = new WeakSet<HTMLElement>();
    #batch: Batch<this> | null = null;
    /** Ends with the latest batch's render. The next batch gathers until then, so slow renders do not pile up. */
    #drawing: Promise<unknown> = Promise.resolve();

    override render(given: RenderOptions | boolean = {}, legacy: RenderOptions = {}): Promise<this> {
      const options = typeof given === "boolean" ? { ...legacy, force: given } : given;
      if (!this.element || !this.isInPlace || !canWait(options)) return super.render(options);
      const batch = (this.#batch ??= this.#newBatch());
      Object.assign(batch.options, options);
      return batch.drawn;
    }

    #newBatch(): Batch<this> {
      const options = {};
      let start = (): void => undefined;
      const due = new Promise<void>((resolve) => (start = resolve));
      const timer = setTimeout(() => void nextLull().then(start), GATHER_MILLISECONDS);
      const drawn = Promise.all([due, this.#drawing]).then(async () => {
        clearTimeout(timer);
        await commandLanded();
        await this.#interaction.released();
        this.#batch = null;
        return super.render(options);
      });
      this.#drawing = drawn.catch(() => undefined);
      return { options, start, drawn };
    }

    refresh(): void {
      void this.render();
      this.#batch?.start();
    }

    override changeTab(tab: string, group: string, options?: object): void {
      super.changeTab(tab, group, options);
      this.refresh();
    }

    protected whileSaving(control: Element, save: Promise<unknown>): Promise<void> {
      return this.#interaction.whileSaving(control, save);
    }

    protected get isInPlace(): boolean {
      return true;
    }

    protected keepsPart(_part: HTMLElement): boolean {
      return true;
    }

    protected completeParts(_parts: RenderedParts): Promise<void> | void {
      return undefined;
    }

    protected override _attachFrameListeners(): void {
      this.#interaction.watch(this.element, () => this.isInPlace);
      super._attachFrameListeners();
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      if (options.parts && !options.force)
        options.parts = options.parts.filter((id) => !this.#isHiddenTab(id));
      this.#interaction.renderBegins();
    }

    /** Whether a part is on the page as a tab that is not open. */
    #isHiddenTab(id: string): boolean {
      const { group = "", tab } = (this.element && partIn(this.element, id))?.dataset ?? {};
      return this.isInPlace && group in this.tabGroups && this.tabGroups[group] !== tab;
    }

    protected override async _renderHTML(context: Context, options: object): Promise<RenderedParts> {
      await partialsLoaded();
      const parts = await super._renderHTML(context, options);
      await this.completeParts(parts);
      await this.#interaction.released();
      return parts;
    }

    /** Foundry is given only the parts that are not kept, so it binds no listener twice. */
    protected override _replaceHTML(parts: RenderedParts, content: HTMLElement, options: object): void {
      if (!this.isInPlace) return super._replaceHTML(parts, content, options);
      const replaced: RenderedParts = {};
      this.#interaction.draw((inUse) => {
        for (const [id, fresh] of Object.entries(parts)) {
          this.#markActiveTabs(fresh);
          const [live, scope] = [partIn(content, id), `${this.id}-${id}`];
          // Preparing markup is slow for a long list, and is needed only for a part that is updated in place.
          const isKept = live?.localName === fresh.localName && this.keepsPart(live);
          if (isKept && this.#unprepared.delete(live)) prepareMarkup(live, scope);
          if (isKept || this.keepsPart(fresh)) prepareMarkup(fresh, scope);
          else this.#unprepared.add(fresh);
          if (isKept) morph(live, fresh, inUse);
          else replaced[id] = fresh;
        }
        super._replaceHTML(replaced, content, options);
      });
    }

    /** The user may have changed tab since this render read its data. */
    #markActiveTabs(part: HTMLElement): void {
      for (const element of [part, ...part.querySelectorAll<HTMLElement>("[data-group][data-tab]")]) {
        const { group = "", tab } = element.dataset;
        if (group in this.tabGroups) element.classList.toggle("active", this.tabGroups[group] === tab);
      }
    }
  }
  return InPlace as unknown as typeof InPlaceApplication;
}
