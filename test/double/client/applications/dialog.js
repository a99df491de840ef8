import { element } from "../data/inputs.js";
import { cleanHTML, mergeObject } from "../utils.js";
import { ApplicationV2 } from "./application.js";
import { FormDataExtended } from "./form-data.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog", buttons: [] };

  /** Dismissal gives `null`; a callback that returns nothing gives its button's action. */
  static wait({ rejectClose = false, close, render, renderOptions, ...options }) {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...options,
        submit: async (result) => resolve((await options.submit?.(result, dialog), result)),
        rendered: () => render?.(new Event("render"), dialog),
        closed: () =>
          rejectClose
            ? reject(new Error("Dialog was dismissed."))
            : resolve(close?.(new Event("close"), dialog) ?? null),
      });
      dialog.render({ ...renderOptions, force: true });
    });
  }

  static prompt({ ok = {}, buttons = [], ...options }) {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true };
    return this.wait({
      position: { width: 400 },
      ...options,
      buttons: [mergeObject(confirm, ok), ...buttons],
    });
  }

  static input({ ok = {}, ...options }) {
    return this.prompt({
      ...options,
      ok: { callback: (_, button) => new FormDataExtended(button.form).object, ...ok },
    });
  }

  static confirm({ yes = {}, no = {}, buttons = [], ...options }) {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", callback: () => false, default: true, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...answers, ...buttons] });
  }

  _initializeApplicationOptions(given) {
    if (!given.buttons?.length) throw new Error("A dialog needs at least one button.");
    return super._initializeApplicationOptions(given);
  }

  async _renderHTML() {
    const { content = "", buttons } = this.options;
    const button = ({ action, label, icon, type = "submit", default: autofocus, disabled }) =>
      element(
        "button",
        { type, "data-action": action, autofocus, disabled },
        icon && element("i", { class: icon, inert: true }),
        element("span", {}, game.i18n.localize(label)),
      );
    const form = element(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off" },
      Object.assign(element("div", { class: "dialog-content standard-form" }), {
        innerHTML: content.innerHTML ?? cleanHTML(content),
      }),
      element("footer", { class: "form-footer" }, ...buttons.map(button)),
    );
    form.addEventListener("submit", (event) => this._onClickAction(event, event.submitter));
    return form;
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  async _onFirstRender() {
    if (this.options.modal) this.element.showModal();
    else this.element.show();
    this.element.addEventListener("keydown", (event) => event.key === "Escape" && this.close());
  }

  async _onRender() {
    this.options.rendered?.();
  }

  /** A click answers at once: the browser's own validation of the form never runs. */
  async _onClickAction(event, target) {
    const button = this.options.buttons.find(({ action }) => action === target?.dataset.action);
    if (!button) return;
    event.preventDefault();
    await this.options.submit?.((await button.callback?.(event, target, this)) ?? button.action, this);
    await this.close();
  }

  _onClose() {
    this.options.closed?.();
  }
}
