import { BooleanField, NumberField, StringField } from "../data/fields.js";
import { element } from "../data/inputs.js";
import { ApplicationV2 } from "./application.js";

const FIELDS = new Map([
  [Boolean, BooleanField],
  [Number, NumberField],
]);

function offered() {
  const mayChange = ({ scope }) => scope !== "world" || game.user.can("SETTINGS_MODIFY");
  return [...game.settings.settings.values()].filter((setting) => setting.config && mayChange(setting));
}

/** The form in which a user changes settings. A text box stands in for the drop target of a document's UUID. */
export class SettingsConfig extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game Settings", contentClasses: ["standard-form"] },
    position: { width: 700 },
    form: { handler: this.#save, closeOnSubmit: true },
  };

  _renderHTML() {
    const group = ({ id, namespace, key, name, hint, type, choices, field }) =>
      (field ?? new (FIELDS.get(type) ?? StringField)({ required: true, choices })).toFormGroup(
        { label: name, hint, rootId: this.id, localize: true },
        { name: id, value: game.settings.get(namespace, key), localize: true },
      );
    return [...offered().map(group), element("button", { type: "submit" }, "Save Changes")];
  }

  _replaceHTML(nodes, content) {
    content.replaceChildren(...nodes);
  }

  static async #save(event, form, { object }) {
    for (const { id, namespace, key, field } of offered()) {
      const value = field ? field.clean(object[id]) : object[id];
      if (value !== game.settings.get(namespace, key)) await game.settings.set(namespace, key, value);
    }
  }
}
