import { CONST } from "../constants.js";
import { stored } from "../settings.js";
import { Document } from "./document.js";
import { common, name, number, object, reference } from "./schema.js";

/** The ids of the users who have a tab open. */
export const connected = new Set();

/** The lowest role that has each permission, until the setting `core.permissions` lists others. */
const DEFAULT_ROLES = {
  MACRO_SCRIPT: "PLAYER",
  SETTINGS_MODIFY: "ASSISTANT",
  ACTOR_CREATE: "ASSISTANT",
  ITEM_CREATE: "ASSISTANT",
  TOKEN_CREATE: "ASSISTANT",
};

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

  hasRole(role) {
    return this.role >= (typeof role === "string" ? CONST.USER_ROLES[role] : role);
  }

  can(permission) {
    const roles = JSON.parse(stored.get("core.permissions") ?? "{}")[permission];
    return (
      this.hasRole("GAMEMASTER") ||
      (roles?.includes(this.role) ?? this.hasRole(DEFAULT_ROLES[permission] ?? permission))
    );
  }

  async assignHotbarMacro(macro, slot) {
    if (slot < 1 || slot > 50) throw new Error(`The hotbar has no slot ${slot}.`);
    await this.update({ hotbar: { [slot]: macro.id } });
    return this;
  }
}
