import { element } from "../data/inputs.js";
import { fail } from "../strict.js";
import { deepClone } from "../utils.js";
import { renderWithPartials } from "./templates.js";

/** Focus survives a render only on an element with an id or a name. */
function focusSelector(root) {
  const focused = root.querySelector(":focus");
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  return focused?.name ? `${focused.tagName}[name="${focused.name}"]` : null;
}

const within = (root, selector) => (selector ? root.querySelector(selector) : root);

export const HandlebarsApplicationMixin = (Base) =>
  class HandlebarsApplication extends Base {
    static PARTS = {};

    #descriptors = {};

    get parts() {
      const nodes = this.element?.querySelectorAll("[data-application-part]") ?? [];
      return Object.fromEntries(Array.from(nodes, (node) => [node.dataset.applicationPart, node]));
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }

    async _preparePartContext(partId, context) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const partId of options.parts) {
        const {
          template,
          templates,
          classes = [],
        } = this.#descriptors[partId] ?? fail(`No part "${partId}".`);
        const innerHTML = await renderWithPartials(
          template,
          await this._preparePartContext(partId, context, options),
          templates,
        );
        const { children } = Object.assign(element("div"), { innerHTML });
        if (children.length !== 1) fail(`Template part "${partId}" must render a single HTML element.`);
        const [root] = children;
        if (this.form && innerHTML.includes("<form"))
          fail(`Template part "${partId}" nests a form in a form.`);
        root.dataset.applicationPart = partId;
        root.classList.add(...classes);
        rendered[partId] = root;
      }
      return rendered;
    }

    /** A part that is no longer rendered stays on screen as it was. */
    _replaceHTML(rendered, content, options) {
      for (const [partId, root] of Object.entries(rendered)) {
        const prior = content.querySelector(`[data-application-part="${partId}"]`);
        if (prior) {
          const state = {};
          this._preSyncPartState(partId, root, prior, state);
          prior.replaceWith(root);
          this._syncPartState(partId, root, prior, state);
        } else content.append(root);
        this._attachPartListeners(partId, root, options);
      }
    }

    _preSyncPartState(partId, next, prior, state) {
      const { scrollable = [] } = this.#descriptors[partId];
      state.focus = focusSelector(prior);
      state.scrollPositions = scrollable.map((selector) => [selector, within(prior, selector)?.scrollTop]);
    }

    _syncPartState(partId, next, prior, { focus, scrollPositions }) {
      if (focus) next.querySelector(focus)?.focus();
      // A new element is at its top already, and scrolling it there would only force a layout.
      for (const [selector, top] of scrollPositions) if (top) within(next, selector)?.scrollTo({ top });
    }

    _attachPartListeners() {}
  };
