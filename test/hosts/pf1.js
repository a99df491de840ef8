import { addStatuses, damaged, HostCombat, OlderSheet, register, rollInitiative } from "./common.js";
import { ACTION_API, withActions } from "./pf1-actions.js";

const POOLS = ["hp", "vigor", "wounds"];

class ActorBasePF extends CONFIG.Actor.documentClass {}

/** Hit points are stored as an offset from the most. */
class ActorPF extends ActorBasePF {
  prepareDerivedData() {
    for (const pool of POOLS.flatMap((key) => this.system.attributes[key] ?? []))
      pool.value = pool.max + pool.offset;
  }

  update(changes, options) {
    const expanded = foundry.utils.expandObject(changes);
    for (const key of POOLS) {
      const pool = expanded.system?.attributes?.[key];
      if (pool?.value !== undefined) pool.offset = pool.value - this.system.attributes[key].max;
      delete pool?.value;
    }
    return super.update(expanded, options);
  }

  rollInitiative() {
    return rollInitiative(this);
  }

  /** The host calls this only for combatants, and for the tokens in view. */
  async expireActiveEffects({ event } = {}) {
    for (const buff of this.items.filter(({ system }) => system.active)) {
      const remaining = buff.system.endTime - game.time.worldTime;
      if (remaining < 0 || (remaining === 0 && event === "turnStart"))
        await buff.update({ "system.active": false });
    }
  }

  /** Its links in a text call this on each selected Actor. */
  applyDamage(value, options) {
    return this.constructor.applyDamage(value, { ...options, targets: [this] });
  }

  static applyDamage(value, { targets = canvas.tokens.controlled } = {}) {
    return Promise.all(
      targets.map((target) => damaged(target instanceof ActorBasePF ? target : target.actor, value)),
    );
  }
}

/** The total is of the whole stack. A container keeps its contents in its own data. */
function totalWeight({ weight, quantity, items = {} }) {
  return Object.values(items).reduce((sum, { system }) => sum + totalWeight(system), weight.value * quantity);
}

const withWeight = (Base) =>
  class extends Base {
    prepareDerivedData() {
      super.prepareDerivedData();
      if (this.system.weight) this.system.weight.total = totalWeight(this.system);
    }
  };

/** Written for the deprecated method, as a system from before v13 is. */
class ChatMessagePF extends CONFIG.ChatMessage.documentClass {
  async getHTML() {
    const html = await super.getHTML();
    html[0].classList.add("pf1");
    return html;
  }
}

Hooks.once("init", () => {
  const picker = new Proxy(ActorBasePF, {
    construct: (_, args) => new (CONFIG.Actor.documentClasses[args[0].type] ?? ActorBasePF)(...args),
  });
  register(OlderSheet, {
    Actor: picker,
    Item: withWeight(withActions(CONFIG.Item.documentClass)),
    Combat: HostCombat,
    ChatMessage: ChatMessagePF,
  });
  CONFIG.Actor.documentClasses = { character: ActorPF, npc: ActorPF };
  const variants = { pc: { useWoundsAndVigor: false }, npc: { useWoundsAndVigor: false } };
  game.settings.register("pf1", "healthConfig", { scope: "world", type: Object, default: { variants } });
  addStatuses("paralyzed");
  CONFIG.PF1 = { skills: { per: "Perception", ste: "Stealth", pro: "Profession" } };
  globalThis.pf1 = { ...ACTION_API, documents: { actor: { ActorBasePF, ActorPF } } };
});
