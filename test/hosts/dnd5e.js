import { addStatuses, damaged, HostCombat, HostSheet, register, rollInitiative } from "./common.js";
import { ACTIVITIES, installMidi, prepareActivities } from "./dnd5e-activities.js";
import { revert, transform } from "./dnd5e-forms.js";
import { awardGold, GroupSheet, restGroup } from "./dnd5e-groups.js";
import { getTargetDescriptors, rollDeathSave, rollSavingThrow } from "./dnd5e-saves.js";

const modifier = ({ value }) => Math.floor((value - 10) / 2);

const rates = (table) =>
  Object.fromEntries(Object.entries(table).map(([key, conversion]) => [key, { conversion }]));

class HostActor extends CONFIG.Actor.documentClass {
  _initializeSource(source, options) {
    return super._initializeSource(source, options);
  }

  _clearCachedValues() {
    this.sourcedItems = new Map();
  }

  /** Totals are worked out and never stored. A foreign type is skipped, and so gets no cache. */
  prepareData() {
    super.prepareData();
    if (this.type.includes(".")) return;
    this._clearCachedValues();
    if (this.type === "group") return;
    // A vehicle's AC is worked out as a creature's, unless it is set to be flat.
    const { ac } = this.system.attributes;
    if (this.type === "vehicle") return void (ac.value = ac.calc === "flat" ? ac.flat : 10);
    const { abilities, attributes, skills, tools } = this.system;
    const level = this.items
      .filter(({ type }) => type === "class")
      .reduce((sum, { system }) => sum + system.levels, 0);
    const prof = Math.floor((level + 7) / 4);
    for (const ability of Object.values(abilities)) ability.save = { value: modifier(ability) };
    for (const skill of Object.values({ ...skills, ...tools }))
      skill.total = modifier(abilities[skill.ability]) + skill.value * prof;
    Object.assign(attributes, {
      prof,
      encumbrance: { value: 0 },
      init: { total: modifier(abilities.dex) },
      ac: { value: 10 + modifier(abilities.dex) },
    });
    attributes.hp.effectiveMax = attributes.hp.max;
    this.system.details = { level };
  }

  async _preUpdate(changes, ...rest) {
    if (changes.system?.attributes?.hp?.value < 0) throw new Error("Hit points are never below 0.");
    if (this.system.attributes?.hp?.value === 0 && changes.system?.attributes?.hp?.value > 0)
      changes.system.attributes.death = { success: 0, failure: 0 };
    return super._preUpdate(changes, ...rest);
  }

  calculateDamage(damages) {
    const taken = damages.filter(({ type }) => !this.system.traits.di?.value.includes(type));
    return Object.assign(taken, { amount: taken.reduce((sum, { value }) => sum + value, 0) });
  }

  applyDamage(damages) {
    return damaged(this, this.calculateDamage(damages).amount, 0);
  }

  async applyTempHP(amount) {
    if (amount > this.system.attributes.hp.temp) await this.update({ "system.attributes.hp.temp": amount });
    return this;
  }

  transformInto(source) {
    return transform(this, source);
  }

  revertOriginalForm() {
    return revert(this);
  }

  rollSavingThrow(config) {
    return rollSavingThrow(this, config);
  }

  rollDeathSave() {
    return rollDeathSave(this);
  }

  rollInitiative() {
    return rollInitiative(this);
  }

  getInitiativeRoll() {
    const total = 10 + this.system.attributes.init.total;
    return { evaluate: async () => ({ total }) };
  }

  rollInitiativeDialog() {
    return game.combat.rollInitiative([
      game.combat.combatants.find(({ actor }) => actor === this && this.system.attributes.init).id,
    ]);
  }
}

class HostItem extends CONFIG.Item.documentClass {
  /** A physical Item is given an identifier, and one on an NPC is marked as gear. */
  async _preCreate(data, ...rest) {
    if (data.system?.weight) {
      const { identifier, properties = [] } = data.system;
      const gear = this.parent?.type === "npc" ? ["gear"] : [];
      this.updateSource({
        "system.identifier": identifier || data.name.toLowerCase(),
        "system.properties": [...properties.filter((one) => one !== "gear"), ...gear],
      });
    }
    return super._preCreate(data, ...rest);
  }

  get spellcasting() {
    return this.system.spellcasting ?? null;
  }

  prepareDerivedData() {
    prepareActivities(this, this._source.system.activities);
  }

  _initializeSource(source, options) {
    return super._initializeSource(source, options);
  }
}

class HostCombatant extends CONFIG.Combatant.documentClass {
  /** Gives back the uses of features that return at these moments, such as "initiative". */
  async recoverCombatUses(periods) {
    Hooks.callAll("dnd5e.postCombatRecovery", this, periods);
  }

  getGroupingKey() {
    return this.token?.actorLink ? null : this.actorId;
  }
}

class HostToken extends CONFIG.Token.documentClass {
  /** A setting has each new token of an NPC roll its hit points, unless its maker says not to. Here they come to 30. */
  async _preCreate(data, options, user) {
    const rolls = (options.dnd5e?.autoRollNPCHP ?? game.settings.get("dnd5e", "autoRollNPCHP")) !== "no";
    if (rolls && !this.actorLink && this.actor?.type === "npc")
      this.updateSource({ "delta.system.attributes.hp": { max: 30, value: 30 } });
    return super._preCreate(data, options, user);
  }

  /** As from dnd5e 6, a token above the floor falls unless its Actor can fly. */
  _isFalling({ position }) {
    return position.elevation > 0 && !this.actor.system.attributes?.movement?.speeds.fly;
  }
}

class HostMessage extends CONFIG.ChatMessage.documentClass {
  async renderHTML(options) {
    const html = await super.renderHTML(options);
    html.classList.add("restyled");
    return html;
  }
}

/** A row's die goes to the Actor, and not to the Combat. */
class HostTracker extends CONFIG.ui.combat {
  _onClickAction(event, target) {
    if (target.dataset.action !== "rollInitiative") return super._onClickAction(event, target);
    return this.viewed.combatants
      .get(target.closest("[data-combatant-id]").dataset.combatantId)
      .actor.rollInitiativeDialog();
  }
}

Hooks.once("init", () => {
  register(HostSheet, {
    Actor: HostActor,
    Item: HostItem,
    Combat: HostCombat,
    Combatant: HostCombatant,
    ChatMessage: HostMessage,
    Token: HostToken,
  });
  CONFIG.ui.combat = HostTracker;
  game.settings.register("dnd5e", "autoRollNPCHP", {
    scope: "world",
    config: false,
    type: String,
    default: "no",
  });
  game.settings.register("dnd5e", "rulesVersion", {
    scope: "world",
    config: false,
    type: String,
    default: "modern",
  });
  addStatuses("stable", "paralyzed");
  foundry.applications.apps.DocumentSheetConfig.registerSheet(HostActor, "dnd5e", GroupSheet, {
    types: ["group"],
    makeDefault: true,
  });
  globalThis.dnd5e = {
    documents: { activity: ACTIVITIES, Trait: { keyLabel: (key) => CONFIG.DND5E.vehicleTypes[key] ?? key } },
    utils: { getTargetDescriptors },
    installMidi,
    awardGold,
    restGroup,
  };
  CONFIG.DND5E = {
    skills: { prc: { label: "Perception" }, ste: { label: "Stealth" }, ath: { label: "Athletics" } },
    currencies: rates({ pp: 0.1, gp: 1, ep: 2, sp: 10, cp: 100 }),
    weightUnits: rates({ lb: 1, tn: 2000, kg: 2.5, Mg: 2500 }),
    vehicleTypes: { space: "Space Vehicle" },
  };
});
Hooks.once(
  "setup",
  () => (CONFIG.Actor.trackableAttributes = { character: { bar: ["attributes.hp"], value: [] } }),
);
Hooks.once("ready", () => game.actors.forEach((actor) => actor.sourcedItems.clear()));
