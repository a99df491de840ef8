import { Document } from "./document.js";
import { common, name, number, object, reference } from "./schema.js";

/** The ids of the users who have a tab open. */
export const connected = new Set();

class UserTargets extends Set {
  get ids() {
    return Array.from(this, (token) => token.id);
  }
  first() {
    return this.values().next().value;
  }
}

export class User extends Document {
  static documentName = "User";

  static defineSchema() {
    return { ...common(), name: name(), role: number(1), hotbar: object(), character: reference("actors") };
  }

  targets = new UserTargets();

  get active() {
    return connected.has(this.id);
  }
  get isGM() {
    return this.role >= 3;
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }
  get isSelf() {
    return this.id === game.userId;
  }

  async assignHotbarMacro(macro, slot) {
    await this.update({ hotbar: { [slot]: macro.id } });
    return this;
  }
}
