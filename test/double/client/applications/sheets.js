import { track } from "../activity.js";
import { Hooks } from "../hooks.js";
import { fromUuid } from "../uuid.js";
import { DocumentSheetV2 } from "./document-sheet.js";
import { TextEditor } from "./text-editor.js";

export class ItemSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 480 } };

  get item() {
    return this.document;
  }
  get actor() {
    return this.document.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor() {
    return this.document;
  }
  get token() {
    return this.document.token;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    const canDrag = this._canDragStart(".draggable");
    for (const row of this.element.querySelectorAll(".draggable")) {
      row.draggable = canDrag;
      row.ondragstart = canDrag ? (event) => this._onDragStart(event) : null;
    }
    const canDrop = this._canDragDrop();
    this.element.ondragover = canDrop ? (event) => (event.preventDefault(), this._onDragOver(event)) : null;
    this.element.ondrop = canDrop ? (event) => (event.preventDefault(), track(this._onDrop(event))) : null;
  }

  _canDragStart() {
    return this.isEditable;
  }
  _canDragDrop() {
    return this.isEditable;
  }
  _onDragOver() {}

  async _onDragStart({ currentTarget, dataTransfer }) {
    const item = this.actor.items.get(currentTarget.dataset.itemId);
    dataTransfer.setData("text/plain", JSON.stringify(item.toDragData()));
  }

  async _onDrop(event) {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const document = await fromUuid(data.uuid);
    if (document) await this._onDropDocument(event, document);
  }

  async _onDropDocument(event, document) {
    return (await this[`_onDrop${document.documentName}`]?.(event, document)) ?? null;
  }

  async _onDropActor() {
    return null;
  }

  /** Accepts an item of any type. */
  async _onDropItem(event, item) {
    if (!this.actor.isOwner || item.parent === this.actor) return null;
    const keepId = !this.actor.items.has(item.id);
    return (await CONFIG.Item.documentClass.create(item.toObject(), { parent: this.actor, keepId })) ?? null;
  }
}
