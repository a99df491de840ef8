// An Item's actions, and the use of one, which rolls its attacks and their damage together.
import { post, rollDice } from "./rolling.js";

/** Its fields are in `data`, as in pf1 10. */
export class ItemAction {
  constructor(data, item) {
    Object.assign(this, { data, item, id: data._id, name: data.name, ammoType: data.ammoType });
    this.hasAttack = /^[mr][ws]ak$/.test(data.actionType);
    this.hasDamage = data.damage?.parts.length > 0;
  }

  getRange({ type }) {
    const { units, value, maxIncrements = 1 } = this.data.range;
    const feet = { long: 400 + 40 * 6, melee: 5, touch: 5 }[units] ?? Number(value);
    return type === "max" ? feet * maxIncrements : feet;
  }

  getDC() {
    return 14 + this.item.system.level;
  }

  getAttacks() {
    return this.data.bonuses.map((bonus) => ({ bonus }));
  }
}

function rollAttack(action, bonus) {
  const d20 = (face = rollDice("1d20")) => ({ total: face + bonus, d20: { total: face } });
  const rolls = () =>
    (action.data.damage?.parts ?? []).map(({ formula, type }) => ({
      total: rollDice(formula),
      options: { damageType: type },
    }));
  const attack = bonus === undefined ? null : d20();
  const critConfirm = attack?.d20.total === 20 ? d20() : null;
  // A critical's rolls are only those that it adds.
  return {
    attack,
    critConfirm,
    damage: { rolls: rolls() },
    critDamage: { rolls: critConfirm ? rolls() : [] },
  };
}

export class ActionUse {
  constructor(item, action, options) {
    Object.assign(this, { item, action, options, shared: {} });
  }

  async process() {
    const { item, action, shared } = this;
    if (item.charges < 1) return { err: true };
    if (action.data.measureTemplate && this.options.measureTemplate !== false)
      await post({ content: "pf1 places a template" });
    shared.saveDC = action.data.save && action.getDC();
    shared.chatAttacks = (action.hasAttack ? action.data.bonuses : [undefined]).map((bonus) =>
      rollAttack(action, bonus),
    );
    const arrows = item.actor.items.find(
      ({ system }) => action.ammoType && system.extraType === action.ammoType,
    );
    await arrows?.update({ "system.quantity": arrows.system.quantity - shared.chatAttacks.length });
    if (item.type === "spell") await item.update({ "system.preparation.value": item.charges - 1 });
    Hooks.callAll("pf1PostActionUse", this, await post({ content: `pf1 uses ${item.name}` }));
    return this;
  }
}

export function withActions(Base) {
  return class extends Base {
    get actions() {
      return { contents: (this.system.actions ?? []).map((data) => new ItemAction(data, this)) };
    }

    get isCharged() {
      return this.type === "spell";
    }

    get charges() {
      return this.system.preparation?.value ?? Infinity;
    }

    get maxCharges() {
      return this.system.preparation?.max ?? Infinity;
    }

    get canUse() {
      return this.charges > 0;
    }

    use({ actionId, options = {} } = {}) {
      const { contents } = this.actions;
      return new ActionUse(
        this,
        contents.find(({ id }) => id === actionId) ?? contents[0],
        options,
      ).process();
    }
  };
}

export const ACTION_API = {
  actionUse: { ActionUse },
  components: { ItemAction },
  utils: {
    convertDistanceBack: (feet) => [feet, "ft"],
    formula: { actionDamage: ({ data }) => data.damage.parts.map(({ formula }) => formula).join("+") },
  },
};
