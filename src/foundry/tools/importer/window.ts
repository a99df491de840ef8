import { isRefusal, type Refusal, refusal } from "../../../engine/refusal.ts";
import { decodeText } from "../../../formats/text.ts";
import { IMPORT_LIMITS, type ImportedShip, importSizeRefusal, readShips } from "../../../import/import.ts";
import { previewOf } from "../../../import/views/preview.ts";
import { SHIP } from "../../../rulesets/3e/vessel.ts";
import { RULESETS } from "../../../rulesets/index.ts";
import { counted } from "../../../ui/i18n.ts";
import { t, warn } from "../../i18n.ts";
import { setting } from "../../settings.ts";
import type { Context } from "../../sheets/base/foundry-classes.ts";
import { reasonOf } from "../failure.ts";
import { toolPart, ToolWindow } from "../window.ts";
import { createActors, type ImportCatalog, pictureKey, pictureOf, readCatalog } from "./create-actors.ts";
import { pickHull } from "./hull-picker.ts";
import { type Choice, type Offer, offersFor, targetsOf } from "./namesakes.ts";
import { draftOf, updateActor } from "./update-actor.ts";

export class Importer extends ToolWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["ws-importer"],
    position: { width: 900, height: 640 },
    actions: {
      hull(this: Importer, _event: Event, button: HTMLElement): Promise<void> {
        return this.#pickHull(Number(button.dataset.ship));
      },
      create(this: Importer): Promise<void> {
        // Taken now, since the window is drawn again before the work starts.
        const shown = this.#offers;
        return this.work(() => this.#import(shown));
      },
    },
  };

  static override PARTS = { source: toolPart("source"), preview: toolPart("preview", ".ws-scroll") };

  readonly #catalog = readCatalog();
  #text = "";
  /** Why the file last picked was not read. */
  #unread: Refusal | null = null;
  readonly #choices = new Map<string, Choice>();
  /** The offers as they were last drawn. */
  #offers: (Offer | null)[] = [];

  readonly #preview = foundry.utils.debounce(() => void this.render({ parts: ["preview"] }), 200);

  #read({ weapons, hulls }: ImportCatalog): ImportedShip[] | Refusal {
    return this.#unread ?? (this.#text.trim() === "" ? [] : readShips(this.#text, weapons, hulls));
  }

  /** Puts a stat block in the box, for a ship that is to have this picture, if one is given. */
  async offer(text: string, name: string, img: string | null): Promise<void> {
    if (img) (await this.#catalog).pictures.set(pictureKey(name), img);
    [this.#text, this.#unread] = [text, null];
    await this.render();
  }

  async #pickHull(at: number): Promise<void> {
    const catalog = await this.#catalog;
    const ships = this.#read(catalog);
    const ship = isRefusal(ships) ? undefined : ships[at];
    if (!ship) return;
    const outline = { ...ship.design, name: ship.figures.name ?? t("Import.unnamed") };
    const img = await pickHull(catalog.hulls, outline, pictureOf(catalog, ship));
    if (img) catalog.pictures.set(pictureKey(ship.figures.name), img);
    await this.render({ parts: ["preview"] });
  }

  /** The file's text goes into the box, where it can be mended. */
  async #pick(file: File): Promise<void> {
    const unreadable = (error: unknown): Refusal =>
      refusal("Shipyard.unreadable", { file: file.name, reason: reasonOf(error) });
    const text = importSizeRefusal(file.size) ?? (await file.arrayBuffer().then(decodeText, unreadable));
    this.#unread = isRefusal(text) ? text : null;
    if (!isRefusal(text)) this.#text = text;
    await this.render();
  }

  /** Updates come first: they can be repeated after a failure, while creating twice would make doubles. */
  async #import(shown: readonly (Offer | null)[]): Promise<void> {
    const catalog = await this.#catalog;
    const ships = this.#read(catalog);
    if (isRefusal(ships) || ships.length === 0) return;
    const targets = targetsOf(offersFor(ships, this.#choices), shown);
    const updated: Actor.Implementation[] = [];
    for (const [at, ship] of ships.entries()) {
      const actor = targets[at];
      if (!actor) continue;
      try {
        await updateActor(actor, ship);
        updated.push(actor);
      } catch (error) {
        return void ui.notifications?.warn(
          t("Importer.notUpdated", { name: actor.name, reason: reasonOf(error) }),
        );
      }
    }
    if (updated.length > 0) ui.notifications?.info(counted(t, "Importer.updated", updated.length));
    const fresh = ships.filter((_, at) => !targets[at]);
    try {
      const made = fresh.length > 0 ? await createActors(catalog, fresh) : [];
      if (made.length > 0)
        ui.notifications?.info(counted(t, "Importer.created", made.length, { folder: t("Importer.folder") }));
      await this.close();
      if (ships.length === 1) void [...updated, ...made][0]?.sheet?.render(true);
    } catch (error) {
      warn(refusal("Shipyard.notImported", { reason: reasonOf(error) }));
    }
  }

  #choose(key: string, { type, checked, value }: HTMLInputElement): void {
    const change = type === "checkbox" ? { ticked: checked } : { actorId: value };
    this.#choices.set(key, { ...this.#choices.get(key), ...change });
    void this.render({ parts: ["preview"] });
  }

  protected override async _prepareContext(): Promise<Context> {
    const catalog = await this.#catalog;
    const read = this.#read(catalog);
    const ships = isRefusal(read) ? [] : read;
    this.#offers = offersFor(ships, this.#choices);
    const drafts = ships.map((ship, at) => draftOf(ship, pictureOf(catalog, ship), this.#offers[at] ?? null));
    return {
      ...previewOf(t, RULESETS.playedWith(SHIP, setting("ruleset")), isRefusal(read) ? read : drafts),
      problems: catalog.problems,
      text: this.#text,
      limits: t("Importer.limits", { megabytes: IMPORT_LIMITS.bytes / 1e6, ships: IMPORT_LIMITS.ships }),
      busy: this.busy,
    };
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      const { files, value, dataset } = target as HTMLInputElement;
      if (dataset.offer !== undefined) return this.#choose(dataset.offer, target as HTMLInputElement);
      if (files) return void (files[0] && this.#pick(files[0]));
      this.#text = value;
      this.#unread = null;
      this.#preview();
    });
  }
}
