import { track } from "../activity.js";
import { Hooks } from "../hooks.js";
import { fail } from "../strict.js";
import { deepClone, escapeHTML, isPlainObject, lineage, Semaphore } from "../utils.js";
import { bodyOf, closeIfEmpty, openWindow } from "./detached.js";
import { FormDataExtended } from "./form-data.js";
import { createFrame, place, raise } from "./frame.js";

export const instances = new Map();
let lastId = 0;

/** Unlike document data, arrays of options add up through the ancestors. */
function mergeOptions(options, more) {
  for (const [key, value] of Object.entries(more)) {
    if (Array.isArray(options[key]) && Array.isArray(value)) options[key].push(...value);
    else if (isPlainObject(options[key]) && isPlainObject(value)) mergeOptions(options[key], value);
    else options[key] = deepClone(value);
  }
  return options;
}

export class ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };
  static TABS = {};

  #element = null;
  #queue = new Semaphore();
  #windowId;

  constructor(options = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    this.tabGroups = Object.fromEntries(
      Object.entries(this.constructor.TABS).map(([group, { initial }]) => [group, initial ?? null]),
    );
  }

  _initializeApplicationOptions(given) {
    const ancestors = lineage(this.constructor).filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    const options = [...ancestors.reverse().map((Class) => Class.DEFAULT_OPTIONS), given].reduce(
      mergeOptions,
      {},
    );
    if (options.window.frame) options.classes.unshift("application");
    return { ...options, uniqueId: String(++lastId) };
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get element() {
    return this.#element;
  }
  get rendered() {
    return instances.get(this.id) === this;
  }
  get hasFrame() {
    return this.options.window.frame;
  }
  get title() {
    return game.i18n.localize(this.options.window.title);
  }
  get form() {
    return this.options.tag === "form" ? this.#element : null;
  }
  get window() {
    const [header, title, content] = ["header", "title", "content"].map((part) =>
      this.#element?.querySelector(`.window-${part}`),
    );
    return { header, title, content, windowId: this.#windowId };
  }

  async render(options = {}, more = {}) {
    const given = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return track(this.#queue.add(() => this.#render(given)));
  }

  /** An error from `_canRender` is shown as a warning. */
  #mayRender(options) {
    try {
      return this._canRender(options) !== false;
    } catch (error) {
      return void ui.notifications.warn(error.message);
    }
  }

  async #render(options) {
    options.isFirstRender = !this.rendered;
    if ((options.isFirstRender && !options.force) || !this.#mayRender(options)) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    const result = await this._renderHTML(context, options);
    this._replaceHTML(result, this.hasFrame ? this.window.content : this.#element, options);
    if (this.hasFrame) this.window.title.textContent = options.window?.title ?? this.title;
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this.#windowId = options.window?.windowId;
      this._insertElement(this.#element);
      await this._onFirstRender(context, options);
    }
    await this._onRender(context, options);
    this.#announce("render", this.#element, context, options);
    await this._postRender(context, options);
    if (options.isFirstRender || options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    return this;
  }

  #announce(event, ...args) {
    for (const { name } of lineage(this.constructor))
      if (name) Hooks.callAll(`${event}${name}`, this, ...args);
  }

  async close(options = {}) {
    const close = async () => {
      if (!this.rendered) return this;
      await this._preClose(options);
      instances.delete(this.id);
      this._tearDown(options);
      closeIfEmpty(this.#windowId);
      this._onClose(options);
      this.#announce("close");
      return this;
    };
    return track(this.#queue.add(close));
  }

  async detachWindow() {
    openWindow((this.#windowId = this.id));
    bodyOf(this.#windowId).append(this.#element);
    this.setPosition({ left: 0, top: 0 });
    return this;
  }

  async minimize() {
    this.#element.classList.add("minimized");
  }

  setPosition(position = {}) {
    if (this.hasFrame) place(this.#element, Object.assign(this.position, position));
  }

  bringToFront() {
    if (this.hasFrame) raise(this.#element);
  }

  _canRender() {}
  _configureRenderOptions({ tab }) {
    const [onlyGroup] = Object.keys(this.constructor.TABS);
    Object.assign(this.tabGroups, typeof tab === "string" ? { [onlyGroup]: tab } : tab);
  }
  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }
  async _preFirstRender() {}
  async _preRender() {}
  async _renderFrame() {
    return createFrame(this);
  }
  async _renderHTML() {
    fail(`${this.constructor.name} does not implement _renderHTML.`);
  }
  _replaceHTML() {
    fail(`${this.constructor.name} does not implement _replaceHTML.`);
  }
  _insertElement(element) {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else bodyOf(this.#windowId).append(element);
  }
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _tearDown() {
    this.#element.remove();
    this.#element = null;
  }
  _onClose() {}

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group) {
    const { tabs, labelPrefix, initial = null } = this._getTabsConfig(group) ?? { tabs: [] };
    this.tabGroups[group] ??= initial;
    const prepare = (tab) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }];
    };
    return Object.fromEntries(tabs.map(prepare));
  }

  changeTab(tab, group) {
    const all = (selector) => this.#element.querySelectorAll(`${selector}[data-group="${group}"]`);
    if (!all(`.tabs [data-tab="${tab}"]`).length) fail(`No tab "${tab}" in the group "${group}".`);
    for (const node of [...all(".tabs [data-tab]"), ...all(".tab")])
      node.classList.toggle("active", node.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  _attachFrameListeners() {
    this.#element.addEventListener("pointerdown", () => this.bringToFront());
    this.#element.addEventListener("click", (event) => this.#onClick(event));
    if (this.options.tag !== "form") return;
    this.#element.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.#element.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action, tab, group } = target.dataset;
    if (action === "close") return this.close();
    if (action === "tab") return this.changeTab(tab, group);
    const declared = this.options.actions[action];
    if (declared) (declared.handler ?? declared).call(this, event, target);
    else this._onClickAction(event, target);
  }

  _onClickAction() {}

  _onChangeForm(config, event) {
    if (config.submitOnChange) this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      // A value that fails validation is the user's slip; anything else is a fault.
      if (!(error instanceof foundry.data.validation.DataModelValidationError)) console.error(error.stack);
      return void ui.notifications.error(escapeHTML(error.message));
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options) {
    await this.options.form.handler.call(
      this,
      new SubmitEvent("submit"),
      this.form,
      new FormDataExtended(this.form),
      options,
    );
  }
}
