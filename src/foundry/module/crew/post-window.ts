import { bindControls, closest } from "../../../ui/dom/controls.ts";
import { shipInPlay } from "../../crew/service.ts";
import { host } from "../../host.ts";
import { t } from "../../i18n.ts";
import { openDocument, startItemDrag, TAB_BAR, tabPart, tabsOf } from "../../sheets/actor-sheet.ts";
import type { Context, RenderedParts, RenderOptions } from "../../sheets/base/foundry-classes.ts";
import { HandlebarsApplication } from "../../sheets/base/mixins.ts";
import { acceptOverride, addOverride } from "../../sheets/override.ts";
import { postTab, SheetPanel } from "../../sheets/panel.ts";
import { actorAt, type CrewActor } from "../../store/actors.ts";
import { FIGURE_ACTIONS, figuresView, saveChoice } from "./figures-tab.ts";

/** The Post of a character whose sheet is the host's. */
class PostWindow extends HandlebarsApplication {
  static override DEFAULT_OPTIONS: object = {
    classes: ["wildspace", "ws-sheet", "ws-guest"],
    position: { width: 560, height: 660 },
    window: { resizable: true, icon: "fa-solid fa-dharmachakra" },
    actions: { open: openDocument, override: acceptOverride, ...FIGURE_ACTIONS },
  };

  static override PARTS = { tabs: TAB_BAR, bridge: tabPart("post"), figures: tabPart("guest-figures") };

  static override TABS = tabsOf("post", "figures");

  readonly showsBattle = true;
  readonly person: CrewActor;
  readonly #panel: SheetPanel;

  constructor(id: string, person: CrewActor) {
    super({ id, window: { title: t("Guest.title", { name: person.name }) } });
    this.person = person;
    this.#panel = new SheetPanel(
      () => this.#shipId,
      () => this.refresh(),
      () => person.uuid,
      { followsBar: true },
    );
  }

  get #shipId(): string {
    return shipInPlay(this.person)?.uuid ?? "";
  }

  override refresh(): void {
    if (actorAt(this.person.uuid)?.isOwner) super.refresh();
    else void this.close();
  }

  protected override async _prepareContext({ parts = [] }: RenderOptions): Promise<Context> {
    return {
      tabs: this._prepareTabs("main"),
      ...(parts.includes("bridge") && (await postTab(this.#panel, shipInPlay(this.person)))),
      ...(parts.includes("figures") && figuresView(this.person)),
    };
  }

  protected override async completeParts({ bridge }: RenderedParts): Promise<void> {
    if (!bridge) return;
    for (const row of bridge.querySelectorAll<HTMLElement>(".draggable")) row.draggable = true;
    await addOverride(bridge, this.#shipId);
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    bindControls(this.element, this.#panel);
    this.element.addEventListener("dragstart", (event) => startItemDrag(event, this.person, this.#shipId));
    this.element.addEventListener("change", (event) => {
      const control = closest(event, "[data-figure]") as HTMLInputElement | null;
      if (control) void this.whileSaving(control, saveChoice(this.person, control));
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#panel.point(null);
  }
}

/** By id. One that is still being drawn is not yet among Foundry's open windows. */
const windows = new Map<string, PostWindow>();

export async function showPost(person: CrewActor, tab = "bridge"): Promise<void> {
  const id = `${host.id}-post-${person.uuid.replaceAll(".", "-")}`;
  const known = windows.get(id);
  const window = known?.person === person ? known : new PostWindow(id, person);
  windows.set(id, window);
  window.tabGroups.main = tab;
  await window.render({ force: true });
}
