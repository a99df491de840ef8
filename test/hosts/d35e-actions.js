// The use of an attack or a spell. Its results are only on its card, and it spends no ammunition without its dialog.
import { post, rollDice } from "./rolling.js";

function rollAttack(item) {
  const face = item.hasAttack ? rollDice("1d20") : null;
  const rolls = item.system.damage.parts.map(([formula, damageType, damageTypeUid]) => {
    const dice = formula.replace("(min(10, @cl))", "6").replace(/sizeRoll\((\d+), (\d+).*\)/, "$1d$2");
    return { roll: { total: rollDice(dice) }, damageType, damageTypeUid };
  });
  return {
    hasAttack: item.hasAttack,
    attack: { total: face === null ? -1337 : face + 5, isNatural20: face === 20, isFumble: face === 1 },
    critConfirm: { total: 0 },
    critDamage: { total: 0 },
    normalDamage: JSON.stringify(rolls),
  };
}

export function withUse(Base) {
  return class extends Base {
    get hasAttack() {
      return /^[mr][ws]ak$/.test(this.system.actionType);
    }

    get isCharged() {
      return false;
    }

    get charges() {
      return this.system.preparation?.preparedAmount ?? 0;
    }

    get maxCharges() {
      return this.system.preparation?.maxAmount ?? 0;
    }

    /** Only `customUse` stops it. A spell's use gives nothing back, and a weapon's ends before its dice are rolled. */
    async use({ skipDialog }) {
      const values = { skipDialog, customUse: false };
      Hooks.call("D35E.ItemUse.preUseItem", this, this.actor, values);
      if (values.customUse) return undefined;
      const chatTemplateData = {
        item: { id: this.id },
        attacks: [rollAttack(this)],
        dc: { dc: 18 },
        useAmmoId: "none",
      };
      const roll = post({
        content: `D35E uses ${this.name}`,
        flags: { D35E: { chatTemplateData } },
      });
      if (this.type !== "spell") return { wasRolled: true, roll };
      await roll;
      return void (await this.update({ "system.preparation.preparedAmount": this.charges - 1 }));
    }
  };
}
