import { ArrayField, DocumentUUIDField, SchemaField, StringField } from "../data/fields.js";
import { Document } from "./document.js";
import { common, embedded, filed, flag, image, name, number, object, reference, text } from "./schema.js";

const oneOf = (...choices) => new StringField({ required: true, choices, initial: choices[0] });

export class Folder extends Document {
  static documentName = "Folder";

  static defineSchema() {
    const color = new StringField({ nullable: true, initial: null });
    return { ...common(), name: name(), type: name(), folder: reference("folders"), sort: number(0), color };
  }

  get contents() {
    return foundry.utils.parseUuid(this.type).collection.filter((document) => document.folder === this);
  }
}

export class JournalEntry extends Document {
  static documentName = "JournalEntry";

  static defineSchema() {
    return { ...filed(), ...embedded({ pages: "JournalEntryPage" }) };
  }
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";

  static defineSchema() {
    return {
      ...common(),
      name: name(),
      type: oneOf("text", "image"),
      title: object({ show: true, level: 1 }),
      text: new SchemaField({ content: text(), format: number(1) }),
      src: image(),
      sort: number(0),
    };
  }
}

export class Macro extends Document {
  static documentName = "Macro";

  static defineSchema() {
    const author = reference("users", () => game.userId);
    return { ...filed(), type: oneOf("chat", "script"), author, img: image(), command: text() };
  }

  get isAuthor() {
    return this.author === game.user;
  }

  async execute() {
    if (this.type === "chat") return CONFIG.ChatMessage.documentClass.create({ content: this.command });
    if (!game.user.can("MACRO_SCRIPT")) return ui.notifications.warn("You may not run script macros.");
    const AsyncFunction = (async () => {}).constructor;
    return new AsyncFunction(this.command).call(this);
  }
}

export class RollTable extends Document {
  static documentName = "RollTable";

  static defineSchema() {
    return {
      ...filed(),
      ...embedded({ results: "TableResult" }),
      img: image(),
      description: text(),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
    };
  }

  getResultsForRoll(total) {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && total >= low && total <= high);
  }
}

export class TableResult extends Document {
  static documentName = "TableResult";

  static defineSchema() {
    return {
      ...common(),
      type: oneOf("text", "document"),
      name: text(),
      img: image(),
      description: text(),
      documentUuid: new DocumentUUIDField(),
      weight: number(1),
      range: new ArrayField(number(0, { integer: true }), { min: 2, max: 2 }),
      drawn: flag(),
    };
  }
}
