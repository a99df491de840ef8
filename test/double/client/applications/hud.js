import { element } from "../data/inputs.js";
import { ApplicationV2 } from "./application.js";

/** The controls around a token that has been right-clicked. Foundry's own are left out. */
export class TokenHUD extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "token-hud", position: { width: 200 } };

  bind(object) {
    return Object.assign(this, { object, document: object.document }).render({ force: true });
  }

  _renderHTML() {
    return ["left", "middle", "right"].map((side) => element("div", { class: `col ${side}` }));
  }

  _replaceHTML(columns, content) {
    content.replaceChildren(...columns);
  }
}
