import { damaged, HostCombat, OlderSheet, register } from "./common.js";

/** Every Actor is taken for a creature. */
class ActorPF extends CONFIG.Actor.documentClass {
  constructor(...args) {
    super(...args);
    this.conditions = { toggleConditionStatusIcons: () => this.system.attributes.hp.value };
  }

  prepareData() {
    super.prepareData();
    this.system.isStanding = this.system.attributes.hp.value > 0;
  }

  update(changes, options) {
    this.conditions.toggleConditionStatusIcons();
    if (!this.system.attributes.hp) throw new Error("It is no creature.");
    return super.update(changes, options);
  }

  async refresh() {
    return this.system.attributes.hp;
  }

  progressTime() {
    return this.refresh().then(() => this.system.attributes.hp);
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

class FullItem extends ItemBase {
  prepareDerivedData() {
    this.system.hasUses = this.system.uses.max > 0;
  }
}

class CombatD35E extends HostCombat {
  updateCombatCharacterSheet() {
    if (this.combatant?.actor) this.system.shown = this.combatant.actor.system.attributes.hp;
  }
}

class ActorDamageHelper {
  static applyDamage(...args) {
    const actors = args[14] ? [args[14]] : canvas.tokens.controlled.map(({ actor }) => actor);
    return Promise.all(actors.map((actor) => damaged(actor, args[7])));
  }
}

Hooks.once("init", () => {
  register(OlderSheet, { Actor: ActorPF, Item: ItemBase, Combat: CombatD35E });
  CONFIG.Item.documentClasses = { default: FullItem };
  CONFIG.D35E = { skills: { spt: "Spot", hid: "Hide", pro: "Profession" } };
  game.D35E = { ActorDamageHelper };
});
Hooks.on("createToken", ({ actor }) => (actor.conditions.toggleConditionStatusIcons(), actor.refresh()));
Hooks.on("updateWorldTime", () => canvas.tokens.placeables.forEach(({ actor }) => actor?.progressTime()));
Hooks.on("combatTurnChange", (combat) => {
  combat.updateCombatCharacterSheet();
  combat.combatant?.actor?.progressRechargeOnCombatTurnStart();
});
Hooks.on("hotbarDrop", (_, { type }) => type !== "Item");
