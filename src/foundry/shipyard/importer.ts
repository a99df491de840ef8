import { isRefusal, type Refusal, refusal } from "../../battle/refusal.ts";
import { IMPORT_LIMITS, type ImportedShip, importSizeRefusal, readShips } from "../../shipyard/import.ts";
import { previewOf } from "../../views/shipyard/preview.ts";
import { counted } from "../../views/words.ts";
import type { Context } from "../applications/mixins.ts";
import { say, warn } from "../words.ts";
import { reasonOf } from "./failure.ts";
import { gatherStores, launchAll, pictureOf, type Stores } from "./slipway.ts";
import { yardPart, YardWindow } from "./window.ts";

export class Importer extends YardWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["ws-importer"],
    position: { width: 900, height: 640 },
    actions: {
      create(this: Importer): Promise<void> {
        return this.work(() => this.#create());
      },
    },
  };

  static override PARTS = { source: yardPart("source"), preview: yardPart("preview", ".ws-scroll") };

  readonly #stores = gatherStores();
  #text = "";
  /** Why the file last picked was not read. */
  #unread: Refusal | null = null;

  readonly #preview = foundry.utils.debounce(() => void this.render({ parts: ["preview"] }), 200);

  #read({ weapons }: Stores): ImportedShip[] | Refusal {
    return this.#unread ?? (this.#text.trim() === "" ? [] : readShips(this.#text, weapons));
  }

  /** The file's text goes into the box, where it can be mended. */
  async #pick(file: File): Promise<void> {
    const unreadable = (error: unknown): Refusal =>
      refusal("Shipyard.unreadable", { file: file.name, reason: reasonOf(error) });
    const text = importSizeRefusal(file.size) ?? (await file.text().catch(unreadable));
    this.#unread = isRefusal(text) ? text : null;
    if (!isRefusal(text)) this.#text = text;
    await this.render();
  }

  async #create(): Promise<void> {
    const stores = await this.#stores;
    const ships = this.#read(stores);
    if (isRefusal(ships) || ships.length === 0) return;
    try {
      const [first, ...others] = await launchAll(stores, ships);
      ui.notifications?.info(
        counted(say, "Importer.created", ships.length, { folder: say("Importer.folder") }),
      );
      await this.close();
      if (others.length === 0) void first?.sheet?.render(true);
    } catch (error) {
      warn(refusal("Shipyard.notImported", { reason: reasonOf(error) }));
    }
  }

  protected override async _prepareContext(): Promise<Context> {
    const stores = await this.#stores;
    return {
      ...previewOf(say, this.#read(stores), (ship) => pictureOf(stores, ship)),
      problems: stores.problems,
      text: this.#text,
      limits: say("Importer.limits", { megabytes: IMPORT_LIMITS.bytes / 1e6, ships: IMPORT_LIMITS.ships }),
      busy: this.busy,
    };
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      const { files, value } = target as HTMLInputElement;
      if (files) return void (files[0] && this.#pick(files[0]));
      this.#text = value;
      this.#unread = null;
      this.#preview();
    });
  }
}
