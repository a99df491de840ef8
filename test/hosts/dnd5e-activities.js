// Activities: how an Item is used, what that spends, and its rolls.
import { post, rollDice } from "./rolling.js";

const relativeOf = (itemId, id) => `.Item.${itemId}.Activity.${id}`;

class Activity {
  /** `scaling` is set on the copy that a use raises to the level of its slot. */
  constructor(data, item, scaling = 0) {
    const isSpell = item.type === "spell";
    const defaults = { name: data.type, canUse: true, activation: { type: "action" } };
    Object.assign(this, defaults, structuredClone(data), { item, scaling, data });
    this.relativeUUID = relativeOf(item.id, data.id);
    this.consumption = { spellSlot: true, targets: [], ...data.consumption };
    this.requiresSpellSlot = isSpell && item.system.level > 0 && item.system.method !== "innate";
    for (const part of this.parts) part.types = new Set(part.types);
    if (this.save) this.save.ability = new Set(this.save.ability);
    // A weapon's Activity gives only its furthest range.
    const { value, long } = item.system.range ?? {};
    if (item.type === "weapon") this.range ??= { value: long ?? value ?? 5, units: "ft" };
    this.labels = {
      modifier: data.toHit,
      damage: this.parts.map((part) => ({ formula: this.formulaOf(part) })),
    };
    // A copy does not follow its Item.
    this.quantity = item.system.quantity;
  }

  get parts() {
    return this.healing ? [this.healing] : (this.damage?.parts ?? []);
  }

  formulaOf({ number, denomination, bonus, scaling, custom }, times = 1) {
    const dice = (number + (scaling?.mode === "whole" ? scaling.number * this.scaling : 0)) * times;
    return custom ?? `${dice}d${denomination}${bonus ? ` + ${bonus}` : ""}`;
  }

  async use(usage = {}, dialog = {}, message = {}) {
    const { item } = this;
    if (Hooks.call("dnd5e.preUseActivity", this, usage, dialog, message) === false) return undefined;
    const slot = usage.spell?.slot ?? `spell${item.system.level}`;
    const levels = this.requiresSpellSlot ? item.actor.system.spells[slot].level - item.system.level : 0;
    const cast = new this.constructor(this.data, item, levels);
    const updates = this.#updatesFor(usage, slot);
    if (!updates) return void ui.notifications.error(`${item.name} has nothing left to spend.`);
    if (Hooks.call("dnd5e.activityConsumption", cast, usage, message, updates) === false) return undefined;
    if (updates.actor) await item.actor.update(updates.actor);
    for (const [holder, update] of updates.item) await holder.update(update);
    if (updates.delete.length > 0) await item.actor.deleteEmbeddedDocuments("Item", updates.delete);
    if (this.duration?.concentration) {
      const ended = item.actor.effects.filter(({ statuses }) => statuses.includes("concentrating"));
      await item.actor.createEmbeddedDocuments("ActiveEffect", [
        { name: item.name, statuses: ["concentrating"] },
      ]);
      for (const effect of ended) await effect.delete();
    }
    if (message.create !== false) await post({ content: `dnd5e uses ${item.name}` });
    if (this.target?.template && usage.create?.measuredTemplate !== false)
      await post({ content: "dnd5e places a template" });
    if (usage.subsequentActions !== false) void cast.rollAttack?.();
    return { updates };
  }

  /** A wand's spell, or a free casting, is paid for by another Activity. */
  #updatesFor(usage, slot) {
    const { item } = this;
    const cause = item.system.activities.contents.find((one) => one.relativeUUID === usage.cause?.activity);
    const payer = cause ?? item.system.linkedActivity ?? this;
    const updates = { item: [], delete: [] };
    for (const { target, value } of payer.consumption.targets) {
      const holder = item.actor.items.get(target || payer.item.id);
      const { uses, quantity } = holder.system;
      const spent = uses.spent + Number(value);
      if (spent > uses.max) return null;
      if (!uses.autoDestroy || spent < uses.max) updates.item.push([holder, { "system.uses.spent": spent }]);
      else if (quantity > 1) updates.item.push([holder, { "system.quantity": quantity - 1 }]);
      else updates.delete.push(holder.id);
    }
    if (payer !== this || !this.requiresSpellSlot || !this.consumption.spellSlot) return updates;
    const { value } = item.actor.system.spells[slot];
    return value > 0 ? { ...updates, actor: { [`system.spells.${slot}.value`]: value - 1 } } : null;
  }

  async rollDamage({ isCritical } = {}, dialog = {}, message = {}) {
    if (dialog.configure !== false) throw new Error("It would open a dialog for the damage.");
    const rolls = this.parts.map((part) => ({
      total: rollDice(this.formulaOf(part, isCritical ? 2 : 1)),
      options: { type: [...part.types][0] },
    }));
    if (message.create !== false) await post({ content: "dnd5e offers its damage" });
    return rolls;
  }
}

class AttackActivity extends Activity {
  /** Ammunition is spent here, and not by `use`. It takes the first kind, even if there is none of it. */
  async rollAttack({ ammunition, attackMode } = {}) {
    const { item } = this;
    const face = rollDice("1d20");
    const arrows = item.actor.items.get(ammunition ?? "") ?? item.system.ammunitionOptions[0]?.item;
    if (arrows) await arrows.update({ "system.quantity": Math.max(0, arrows.system.quantity - 1) });
    else if (attackMode === "thrown") await item.update({ "system.quantity": this.quantity - 1 });
    const options = { attackMode, ammunition: arrows?.id };
    return [{ total: face + Number(this.toHit), d20: { total: face }, isCritical: face === 20, options }];
  }
}

class ForwardActivity extends Activity {
  use(usage, ...rest) {
    const cause = { activity: this.relativeUUID };
    return this.item.system.activities.get(this.activity.id).use({ cause, ...usage }, ...rest);
  }
}

export const ACTIVITIES = { Activity, AttackActivity, ForwardActivity };
/** The class for each type, which another module may replace. */
export const activityTypes = { attack: AttackActivity, forward: ForwardActivity, other: Activity };

/** Turns an Item's stored Activities into objects, and adds what the host works out from its other Items. */
export function prepareActivities(item, stored) {
  const { system } = item;
  item.identifier = system.identifier ?? item.name.toLowerCase().replaceAll(" ", "-");
  item.scalingIncrease = 0;
  system.properties = new Set(system.properties);
  system.canPrepare = item.type === "spell" && system.method !== "innate";
  const contents = Object.entries(stored ?? {}).map(
    ([id, data]) => new (activityTypes[data.type] ?? activityTypes.other)({ id, ...data }, item),
  );
  system.activities = { contents, get: (id) => contents.find((one) => one.id === id) };
  const others = () => item.actor.items.contents;
  Object.defineProperties(system, {
    ammunitionOptions: {
      configurable: true,
      get: () =>
        others().flatMap((one) => (system.properties.has("amm") && one.system.isAmmo ? { item: one } : [])),
    },
    linkedActivity: {
      configurable: true,
      get: () =>
        others()
          .flatMap((one) => one.system.activities?.contents ?? [])
          .find((one) => one.relativeUUID === item.flags.dnd5e?.cachedFor),
    },
  });
}

/** As Midi-QOL does: its own `use` goes on to roll the damage, and applies it to whatever is targeted. */
export function installMidi() {
  game.modules.set("midi-qol", { id: "midi-qol", active: true });
  for (const [type, Base] of Object.entries(activityTypes))
    activityTypes[type] = class extends Base {
      async use(usage = {}, ...rest) {
        if (!Hooks.call("midi-qol.preTargetingV2", { workflow: { activity: this }, usage })) return false;
        const results = await super.use(usage, ...rest);
        const rolls = results ? await this.rollDamage({}, { configure: false }) : [];
        const damages = rolls.map(({ total, options }) => ({ value: total, type: options.type }));
        for (const { actor } of results ? game.user.targets : []) await actor.applyDamage(damages);
        return results;
      }
    };
  for (const actor of game.actors) actor.reset();
}
