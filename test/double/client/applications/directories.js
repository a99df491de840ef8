import { element } from "../data/inputs.js";
import { fromUuid } from "../uuid.js";
import { ApplicationV2 } from "./application.js";
import { SettingsConfig } from "./settings-config.js";

function button(label, onclick) {
  return Object.assign(element("button", { type: "button" }, label), { onclick });
}

function entries(documents) {
  const open = (uuid) => async () => (await fromUuid(uuid)).sheet.render({ force: true });
  const row = ({ name, uuid }) => element("li", { class: "directory-item" }, button(name, open(uuid)));
  return element("ol", { class: "directory-list" }, ...documents.map(row));
}

class SidebarTab extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "section", classes: ["sidebar-tab"], window: { frame: false } };

  _replaceHTML(nodes, content) {
    content.replaceChildren(...nodes);
  }
}

export class ActorDirectory extends SidebarTab {
  static DEFAULT_OPTIONS = { id: "actors" };

  _renderHTML() {
    const actions = element("div", { class: "header-actions action-buttons flexrow" });
    return [
      element("header", { class: "directory-header" }, actions),
      entries(game.actors.filter((actor) => actor.visible)),
    ];
  }
}

export class CompendiumDirectory extends SidebarTab {
  static DEFAULT_OPTIONS = { id: "compendium" };

  _renderHTML() {
    const list = (pack) => element("details", {}, element("summary", {}, pack.title), entries(pack.index));
    return game.packs.filter((pack) => pack.visible).map(list);
  }
}

/** Opens the settings form and the system's menus. */
export class Settings extends SidebarTab {
  static DEFAULT_OPTIONS = { id: "settings" };

  _renderHTML() {
    const { localize } = game.i18n;
    const row = ({ name = "", hint = "" }, ...controls) =>
      element(
        "div",
        { class: "form-group" },
        element("span", {}, localize(name)),
        ...controls,
        element("p", { class: "hint" }, localize(hint)),
      );
    const menus = [...game.settings.menus.values()].filter((menu) => game.user.isGM || !menu.restricted);
    return [
      button("Game Settings", () => new SettingsConfig().render({ force: true })),
      ...menus.map((menu) =>
        row(
          menu,
          button(localize(menu.label), () => new menu.type().render(true)),
        ),
      ),
    ];
  }
}
