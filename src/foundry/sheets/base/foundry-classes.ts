// The types of HandlebarsApplicationMixin are too deep for the compiler, so its results are declared here by hand.

export type Part = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;
export type Context = Record<string, unknown>;
export type RenderedParts = Record<string, HTMLElement>;

export interface RenderOptions {
  force?: boolean;
  parts?: string[];
  window?: { title?: string };
  renderContext?: string;
  renderData?: unknown;
}

/** The members of a Handlebars application that this system uses. */
export declare class Application {
  static DEFAULT_OPTIONS: object;
  static PARTS: Record<string, Part>;
  static TABS: Record<string, foundry.applications.api.ApplicationV2.TabsConfiguration>;
  constructor(options?: object);
  readonly id: string;
  readonly title: string;
  readonly element: HTMLElement;
  readonly rendered: boolean;
  readonly tabGroups: Record<string, string | null>;
  render(options?: RenderOptions | boolean, legacyOptions?: RenderOptions): Promise<this>;
  close(): Promise<this>;
  changeTab(tab: string, group: string, options?: object): void;
  protected _prepareTabs(group: string): Record<string, object>;
  protected _configureRenderOptions(options: RenderOptions): void;
  protected _configureRenderParts(options: object): Record<string, Part>;
  protected _prepareContext(options: object): Promise<Context>;
  protected _preparePartContext(partId: string, context: Context, options: object): Promise<Context>;
  protected _preRender(context: Context, options: object): Promise<void>;
  protected _attachFrameListeners(): void;
  protected _renderHTML(context: Context, options: object): Promise<RenderedParts>;
  protected _replaceHTML(parts: RenderedParts, content: HTMLElement, options: object): void;
  /** In v14 it has options, and is asynchronous. */
  protected _insertElement(element: HTMLElement, options?: object): unknown;
  protected _onFirstRender(context: Context, options: object): Promise<void>;
  protected _onRender(context: Context, options: object): Promise<void>;
  protected _onClose(options: object): void;
}

/** What `updatedInPlace` adds. */
export declare class InPlaceApplication extends Application {
  /** Draws the window again at once, together with any render that is waiting. */
  refresh(): void;
  /** Keeps a control as the user left it until its save is over. */
  protected whileSaving(control: Element, save: Promise<unknown>): Promise<void>;
  /** While this is false, the window behaves as Foundry's own do. */
  protected get isInPlace(): boolean;
  /** Whether a part that is on the page is updated, rather than replaced by Foundry. */
  protected keepsPart(part: HTMLElement): boolean;
  /** Alters the fresh parts before they reach the page. */
  protected completeParts(parts: RenderedParts): Promise<void> | void;
}

export declare class DocumentSheet<Document> extends InPlaceApplication {
  readonly document: Document;
  readonly isEditable: boolean;

  protected _toggleDisabled(disabled: boolean): void;
  protected _onChangeForm(config: object, event: Event): void;
  protected _processFormData(event: Event | null, form: HTMLFormElement, data: { object: Context }): object;
}

export declare class ActorSheet<Document> extends DocumentSheet<Document> {
  protected _canDragStart(selector: string): boolean;
  protected _canDragDrop(selector: string): boolean;
  protected _onDragStart(event: DragEvent): unknown;
  protected _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<unknown>;
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
}
