import { damaged, HostCombat, OlderSheet, register, rollInitiative } from "./common.js";
import { withUse } from "./d35e-actions.js";

/** What the host adds to a write of hit points. It clears nothing when they rise again. */
function conditionsAt(hitPoints) {
  if (hitPoints <= -10) return { dying: false, dead: true };
  return hitPoints < 0 ? { dead: false, dying: true, unconscious: true, helpless: true } : null;
}

/** Every Actor is taken for a creature. */
class ActorPF extends CONFIG.Actor.documentClass {
  constructor(...args) {
    super(...args);
    this.load = 0;
    this.conditions = { toggleConditionStatusIcons: () => this.system.attributes.hp.value };
  }

  prepareData() {
    super.prepareData();
    this.system.isStanding = this.system.attributes.hp.value > 0;
  }

  update(changes, options) {
    this.conditions.toggleConditionStatusIcons();
    if (!this.system.attributes.hp) throw new Error("It is no creature.");
    const expanded = foundry.utils.expandObject(changes);
    const conditions = conditionsAt(expanded.system?.attributes?.hp?.value);
    if (conditions) foundry.utils.mergeObject(expanded, { system: { attributes: { conditions } } });
    return super.update(expanded, options);
  }

  /** A character's load is worked out only here, and not as an Item is created or deleted through its class. */
  async refresh() {
    this.load = this.items.contents.reduce(
      (sum, { system }) => sum + (system.weight * system.quantity || 0),
      0,
    );
    return this.system.attributes.hp;
  }

  /** The host calls this only for the tokens in view. */
  async progressTime(rounds = 0) {
    if (!(await this.refresh())) throw new Error("It is no creature.");
    for (const buff of this.items.filter(({ system }) => system.active && system.timeline)) {
      const elapsed = buff.system.timeline.elapsed + rounds;
      await buff.update({ system: { timeline: { elapsed }, active: elapsed < buff.system.timeline.total } });
    }
  }

  rollInitiative() {
    return rollInitiative(this);
  }

  async rollSavingThrow(name) {
    return this.system.attributes.savingThrows[name];
  }

  progressRechargeOnCombatTurnStart() {
    return this.progressTime();
  }
}

class ItemBase extends CONFIG.Item.documentClass {
  constructor(data, context = {}) {
    if (context.subtyped) return super(data, context);
    return new (CONFIG.Item.documentClasses[data.type] ?? CONFIG.Item.documentClasses.default)(data, {
      ...context,
      subtyped: true,
    });
  }
}

class FullItem extends withUse(ItemBase) {
  prepareDerivedData() {
    this.system.hasUses = this.system.uses.max > 0;
  }
}

class CombatD35E extends HostCombat {
  /** A buff with a duration gets a row of its own, with no Actor. */
  addBuffsToCombat(buffs) {
    return this.createEmbeddedDocuments(
      "Combatant",
      buffs.map(({ name }) => ({ name, initiative: 20 })),
    );
  }

  /** The hook is given the active Combatant, if there is one, in place of the changes. */
  async deleteEmbeddedDocuments(...args) {
    const deleted = await super.deleteEmbeddedDocuments(...args);
    Hooks.callAll("updateCombat", this, this.combatant);
    return deleted;
  }

  updateCombatCharacterSheet() {
    if (this.combatant?.actor) this.system.shown = this.combatant.actor.system.attributes.hp;
  }
}

class ActorDamageHelper {
  /** A card gives a list of rolls, and only simple damage is a number. */
  static applyDamage(...args) {
    const actors = args[14] ? [args[14]] : canvas.tokens.controlled.map(({ actor }) => actor);
    const amount = args[13] ? Number(args[7]) : args[7].reduce((sum, { roll }) => sum + roll.total, 0);
    return Promise.all(actors.map((actor) => damaged(actor, amount)));
  }
}

/** Every token is taken to have a reach. */
class DistanceHelper {
  static clearThreatHighlights() {}

  static drawThreatenedHighlights({ actor }) {
    return actor?.system.traits.reach;
  }

  static getThreatenedTokens({ actor }) {
    return actor?.system.traits.reach ? canvas.tokens.placeables : [];
  }

  static isThreatened(token, enemy) {
    return this.getThreatenedTokens(token).includes(enemy);
  }
}

Hooks.once("init", () => {
  register(OlderSheet, { Actor: ActorPF, Item: ItemBase, Combat: CombatD35E });
  CONFIG.Item.documentClasses = { default: FullItem };
  CONFIG.D35E = { skills: { spt: "Spot", hid: "Hide", pro: "Profession" } };
  game.D35E = { ActorDamageHelper, DistanceHelper };
});
Hooks.on("createToken", ({ actor }) => (actor.conditions.toggleConditionStatusIcons(), actor.refresh()));
Hooks.on("updateWorldTime", (_, seconds) => {
  if (game.user.isGM)
    for (const { actor } of canvas.tokens.placeables) void actor?.progressTime(Math.floor(seconds / 6));
});
Hooks.on("combatTurnChange", (combat) => {
  combat.updateCombatCharacterSheet();
  combat.combatant?.actor?.progressRechargeOnCombatTurnStart();
});
Hooks.on("controlToken", (token) => void DistanceHelper.drawThreatenedHighlights(token));
Hooks.on("preUpdateToken", ({ object }) => {
  for (const other of canvas.tokens.placeables) DistanceHelper.isThreatened(other, object);
});
Hooks.on("hotbarDrop", (_, { type }) => type !== "Item");
