// The types of HandlebarsApplicationMixin are too deep for the compiler, so its results are declared here by hand.

const { api, sheets } = foundry.applications;

export type Part = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;
export type Context = Record<string, unknown>;

/** The members of a Handlebars application that this system uses. */
declare class Application {
  static DEFAULT_OPTIONS: object;
  static PARTS: Record<string, Part>;
  static TABS: Record<string, foundry.applications.api.ApplicationV2.TabsConfiguration>;
  constructor(options?: object);
  readonly id: string;
  readonly element: HTMLElement;
  readonly rendered: boolean;
  render(options?: { force?: boolean; parts?: string[] }): Promise<this>;
  close(): Promise<this>;
  protected _configureRenderParts(options: object): Record<string, Part>;
  protected _prepareContext(options: object): Promise<Context>;
  protected _preparePartContext(partId: string, context: Context, options: object): Promise<Context>;
  protected _preRender(context: Context, options: object): Promise<void>;
  protected _onFirstRender(context: Context, options: object): Promise<void>;
  protected _onRender(context: Context, options: object): Promise<void>;
  protected _onClose(options: object): void;
}

export declare class DocumentSheet<Document> extends Application {
  readonly document: Document;
  readonly isEditable: boolean;
  protected _prepareTabs(group: string): Record<string, object>;
  protected _onChangeForm(config: object, event: Event): void;
  protected _processFormData(event: Event | null, form: HTMLFormElement, data: { object: Context }): object;
}

export declare class ActorSheet<Document> extends DocumentSheet<Document> {
  protected _canDragStart(selector: string): boolean;
  protected _onDragStart(event: DragEvent): unknown;
  protected _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<unknown>;
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
}

const withHandlebars = api.HandlebarsApplicationMixin as (base: unknown) => unknown;

export const HandlebarsApplication = withHandlebars(api.ApplicationV2) as typeof Application;
export const HandlebarsActorSheet = withHandlebars(sheets.ActorSheetV2) as typeof ActorSheet;
export const HandlebarsItemSheet = withHandlebars(sheets.ItemSheetV2) as typeof DocumentSheet;
export const CombatTracker = foundry.applications.sidebar.tabs.CombatTracker as unknown as typeof Application;
