import { damaged, HostCombat, OlderSheet, register } from "./common.js";
import { ACTION_API, withActions } from "./pf1-actions.js";

class ActorBasePF extends CONFIG.Actor.documentClass {}

/** Hit points are stored as an offset from the most. */
class ActorPF extends ActorBasePF {
  prepareDerivedData() {
    const { hp } = this.system.attributes;
    hp.value = hp.max + hp.offset;
  }

  update(changes, options) {
    const expanded = foundry.utils.expandObject(changes);
    const hp = expanded.system?.attributes?.hp;
    if (hp?.value !== undefined) hp.offset = hp.value - this.system.attributes.hp.max;
    delete hp?.value;
    return super.update(expanded, options);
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
    Item: withActions(CONFIG.Item.documentClass),
    Combat: HostCombat,
    ChatMessage: ChatMessagePF,
  });
  CONFIG.Actor.documentClasses = { character: ActorPF, npc: ActorPF };
  CONFIG.PF1 = { skills: { per: "Perception", ste: "Stealth", pro: "Profession" } };
  globalThis.pf1 = { ...ACTION_API, documents: { actor: { ActorBasePF, ActorPF } } };
});
