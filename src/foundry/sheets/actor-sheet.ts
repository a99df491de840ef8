import { refusal, type Refusal } from "../../engine/refusal.ts";
import { bindControls } from "../../ui/dom/controls.ts";
import { hasType, ownType } from "../host.ts";
import { template, warn } from "../i18n.ts";
import { actorAt } from "../store/actors.ts";
import { inCurrentWindow } from "./base/browser-windows.ts";
import { notesOf } from "./base/fields.ts";
import type { Application, Context, Part, RenderedParts } from "./base/foundry-classes.ts";
import { HandlebarsActorSheet } from "./base/mixins.ts";
import { acceptOverride, addOverride } from "./override.ts";
import { SheetPanel } from "./panel.ts";

export const TAB_BAR: Part = { template: "templates/generic/tab-navigation.hbs" };

export function tabPart(name: string): Part {
  return { template: template(`sheets/${name}`), scrollable: [""] };
}

/** A window's `TABS`, which open on the `bridge` part. `bridgeLabel` names that tab under `Tab`. */
export function tabsOf(bridgeLabel: string, ...others: string[]): typeof Application.TABS {
  const tabs = [{ id: "bridge", label: `WILDSPACE.Tab.${bridgeLabel}` }, ...others.map((id) => ({ id }))];
  return { main: { tabs, initial: "bridge", labelPrefix: "WILDSPACE.Tab" } };
}

export function dataOf(button: HTMLElement, name: string): string {
  return button.closest<HTMLElement>(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? "";
}

export function dropRefusal(item: Item.Implementation): Refusal {
  return refusal(`Drop.${ownType(item) ?? "foreign"}`, { name: item.name });
}

export async function documentOf(
  button: HTMLElement,
): Promise<Actor.Implementation | Item.Implementation | null> {
  return (await foundry.utils.fromUuid(dataOf(button, "uuid") as never)) as
    | Actor.Implementation
    | Item.Implementation
    | null;
}

export async function openDocument(_event: Event, button: HTMLElement): Promise<void> {
  await (await documentOf(button))?.sheet?.render(true);
}

/** A panel's weapon is dragged as a type of our own, since a host may claim every Item that is dropped on the hotbar. */
export function startItemDrag(
  { target, dataTransfer }: DragEvent,
  actor: Actor.Implementation,
  shipId: string,
): void {
  const row = target as HTMLElement;
  const id = dataOf(row, "item-id");
  const item = actor.items.get(id) ?? actorAt(shipId)?.items.get(id);
  const type = row.closest(".ws-panel") ? "wildspace.weapon" : "Item";
  if (item) dataTransfer?.setData("text/plain", JSON.stringify({ ...item.toDragData(), type }));
}

/** What the ship's sheet and the crew's share: a `bridge` part with the ship's panel, tabs, and Items. */
export abstract class WildspaceActorSheet<
  Document extends Actor.Implementation,
> extends HandlebarsActorSheet<Document> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["wildspace", "ws-sheet"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      open: openDocument,
      remove: async (_event: Event, button: HTMLElement): Promise<unknown> =>
        (await documentOf(button))?.deleteDialog(inCurrentWindow()),
      override: acceptOverride,
    },
  };

  readonly showsBattle = true;
  protected abstract readonly itemTypes: readonly string[];
  protected readonly panel = new SheetPanel(
    () => this.shipId(),
    () => this.refresh(),
    () => (this.document.uuid === this.shipId() ? null : this.document.uuid),
    { followsBar: true },
  );

  /** The vessel whose panel is shown. */
  protected abstract shipId(): string;

  /** What one tab shows. It is asked for only when that tab is drawn. */
  protected abstract tabContext(id: string): Context | Promise<Context>;

  /** Whether the user may know only how it looks. */
  protected abstract isStranger(): boolean;

  protected override _configureRenderParts(options: object): Record<string, Part> {
    return this.isStranger()
      ? { stranger: { template: template("sheets/stranger") } }
      : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: object): Promise<Context> {
    const context = await super._prepareContext(options);
    return { ...context, tabs: this._prepareTabs("main") };
  }

  protected override async _preparePartContext(
    id: string,
    context: Context,
    options: object,
  ): Promise<Context> {
    const own = await this.tabContext(id);
    const isDescribed = id === "notes" || id === "stranger";
    const notes = isDescribed && (await notesOf(this.document));
    return { ...(await super._preparePartContext(id, context, options)), ...own, ...notes };
  }

  protected override async completeParts(parts: RenderedParts): Promise<void> {
    await super.completeParts(parts);
    if (parts.bridge) await addOverride(parts.bridge, this.shipId());
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    bindControls(this.element, this.panel);
  }

  protected override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    // Foundry leaves in place the parts that a change of permission has taken away.
    const stale = this.isStranger()
      ? ":not([data-application-part=stranger])"
      : "[data-application-part=stranger]";
    for (const part of this.element.querySelectorAll(`[data-application-part]${stale}`)) part.remove();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.panel.point(null);
  }

  /** Foundry lets only an owner drag, and only the sheet's own Items. A gunner too wants the ship's weapon on the hotbar. */
  protected override _canDragStart(): boolean {
    return true;
  }

  protected override _onDragStart(event: DragEvent): void {
    startItemDrag(event, this.document, this.shipId());
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    if (this.itemTypes.some((type) => hasType(item, type))) return super._onDropItem(event, item);
    return warn(dropRefusal(item));
  }
}
