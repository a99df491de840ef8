export * from "./actor.js";
export * from "./chat-message.js";
export * from "./combat.js";
export * from "./combatant.js";
export * from "./library.js";
export * from "./region.js";
export * from "./scene.js";
export { TokenDocument } from "./token.js";
export { User } from "./user.js";
