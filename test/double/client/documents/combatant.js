import { Document } from "./document.js";
import { common, flag, id, image, number, text, typed } from "./schema.js";

export class Combatant extends Document {
  static documentName = "Combatant";

  static defineSchema() {
    return {
      ...common(),
      ...typed("Combatant", { base: true }),
      actorId: id(),
      tokenId: id(),
      sceneId: id(),
      name: text(),
      img: image(),
      initiative: number(null),
      hidden: flag(),
      defeated: flag(),
    };
  }

  /** Moves the turn index so that it stays with whoever holds the turn, however the order changes. */
  static _beforeSending(drafts, options) {
    const { action, parent: combat } = options;
    if (!combat.combatant || "combatTurn" in options) return;
    const touched = drafts.map(({ document }) => document);
    const others = combat.combatants.filter((combatant) => !touched.includes(combatant));
    const changed = drafts.map(({ document, changes }) => document.clone(changes, { keepId: true }));
    const order = [...others, ...(action === "delete" ? [] : changed)].sort(combat._sortCombatants);
    const index = order.findIndex((combatant) => combatant.id === combat.combatant.id);
    options.combatTurn = index >= 0 ? index : Math.max(0, Math.min(combat.turn, order.length - 1));
  }

  get combat() {
    return this.parent;
  }
  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }
  get isNPC() {
    return !this.actor || !this.hasPlayerOwner;
  }
  get isDefeated() {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false);
  }
  get visible() {
    return this.isOwner || !this.hidden;
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  async clearMovementHistory() {
    await this.token?.clearMovementHistory();
  }

  prepareDerivedData() {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown Participant";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? null;
  }
}
