import { element } from "../data/inputs.js";
import { fail } from "../strict.js";
import { expandObject, mergeObject } from "../utils.js";
import { ApplicationV2 } from "./application.js";
import { DialogV2 } from "./dialog.js";
import { TextEditor } from "./text-editor.js";

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage: this.#editImage },
    form: { handler: this.#save },
  };

  _initializeApplicationOptions(given) {
    const uniqueId = `${this.constructor.name}-${given.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  get document() {
    return this.options.document;
  }
  get title() {
    return this.document.name;
  }
  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable() {
    const locked = game.packs.get(this.document.pack)?.locked;
    return !locked && this.document.testUserPermission(game.user, this.options.editPermission);
  }

  _canRender() {
    if (!this.isVisible) throw new Error("You do not have permission to view this sheet.");
  }

  async _prepareContext(options) {
    const { document, isEditable: editable, id: rootId } = this;
    const { _source: source, schema } = document;
    return {
      ...(await super._prepareContext(options)),
      document,
      source,
      fields: schema.fields,
      editable,
      user: game.user,
      rootId,
    };
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }

  async _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _onClose() {
    delete this.document.apps[this.id];
  }

  /** Buttons too. Anchors go on firing their actions. */
  _toggleDisabled(disabled) {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.disabled = disabled;
    }
  }

  _processFormData(event, form, formData) {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event, form, formData, updateData = {}) {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.updateSource(changes, { dryRun: true });
    return changes;
  }

  async _processSubmitData(event, form, changes, options) {
    await this.document.update(changes, options);
  }

  static async #save(event, form, formData, { updateData, ...options } = {}) {
    if (!this.isEditable) return;
    await this._processSubmitData(
      event,
      form,
      this._prepareSubmitData(event, form, formData, updateData),
      options,
    );
  }

  /** A dialog that asks for the path stands in for the file picker. */
  static async #editImage(event, picture) {
    if (picture.nodeName !== "IMG") fail("The editImage action is available only for IMG elements.");
    const answer = await DialogV2.input({
      window: { title: "Image Browser" },
      content: '<input name="path" aria-label="Path">',
    });
    if (!answer) return;
    picture.src = answer.path;
    if (this.options.form.submitOnChange) await this.submit();
  }
}

class JournalEntrySheet extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = {
    classes: ["journal-sheet"],
    viewPermission: 2,
    position: { width: 720, height: 700 },
  };

  _renderHTML() {
    const show = async ({ name, text }) => {
      const body = Object.assign(element("section"), {
        innerHTML: await TextEditor.enrichHTML(text.content),
      });
      return element("article", { class: "journal-entry-page" }, element("h2", {}, name), body);
    };
    return Promise.all(this.document.pages.contents.sort((a, b) => a.sort - b.sort).map(show));
  }

  _replaceHTML(pages, content) {
    content.replaceChildren(...pages);
  }
}

const registered = [{ documentName: "JournalEntry", Sheet: JournalEntrySheet }];

export class DocumentSheetConfig {
  static registerSheet({ documentName }, scope, Sheet, { types, label } = {}) {
    registered.push({ documentName, Sheet, types, label });
  }

  /** As in v14, there is no fallback sheet. */
  static _sheetFor({ documentName, _source: { type } }) {
    const fits = (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true);
    const { Sheet, label } =
      registered.findLast(fits) ?? fail(`No sheet is registered for the ${documentName} type "${type}".`);
    if (typeof label === "string") game.i18n.localize(label);
    return Sheet;
  }
}
