import { isRefusal, type Refusal, refusal } from "../../../engine/refusal.ts";
import { IMPORT_LIMITS, type ImportedShip, importSizeRefusal, readShips } from "../../../import/import.ts";
import { previewOf } from "../../../import/views/preview.ts";
import { counted } from "../../../ui/i18n.ts";
import { t, warn } from "../../i18n.ts";
import type { Context } from "../../sheets/base/foundry-classes.ts";
import { reasonOf } from "../failure.ts";
import { toolPart, ToolWindow } from "../window.ts";
import { createActors, type ImportCatalog, pictureOf, readCatalog } from "./create-actors.ts";

export class Importer extends ToolWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["ws-importer"],
    position: { width: 900, height: 640 },
    actions: {
      create(this: Importer): Promise<void> {
        return this.work(() => this.#create());
      },
    },
  };

  static override PARTS = { source: toolPart("source"), preview: toolPart("preview", ".ws-scroll") };

  readonly #catalog = readCatalog();
  #text = "";
  /** Why the file last picked was not read. */
  #unread: Refusal | null = null;

  readonly #preview = foundry.utils.debounce(() => void this.render({ parts: ["preview"] }), 200);

  #read({ weapons }: ImportCatalog): ImportedShip[] | Refusal {
    return this.#unread ?? (this.#text.trim() === "" ? [] : readShips(this.#text, weapons));
  }

  /** Puts a stat block in the box, for a ship that is to have this picture. */
  async offer(text: string, name: string, img: string): Promise<void> {
    (await this.#catalog).pictures.set(name.toLowerCase(), img);
    [this.#text, this.#unread] = [text, null];
    await this.render();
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
    const catalog = await this.#catalog;
    const ships = this.#read(catalog);
    if (isRefusal(ships) || ships.length === 0) return;
    try {
      const [first, ...others] = await createActors(catalog, ships);
      ui.notifications?.info(counted(t, "Importer.created", ships.length, { folder: t("Importer.folder") }));
      await this.close();
      if (others.length === 0) void first?.sheet?.render(true);
    } catch (error) {
      warn(refusal("Shipyard.notImported", { reason: reasonOf(error) }));
    }
  }

  protected override async _prepareContext(): Promise<Context> {
    const catalog = await this.#catalog;
    return {
      ...previewOf(t, this.#read(catalog), (ship) => pictureOf(catalog, ship)),
      problems: catalog.problems,
      text: this.#text,
      limits: t("Importer.limits", { megabytes: IMPORT_LIMITS.bytes / 1e6, ships: IMPORT_LIMITS.ships }),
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
