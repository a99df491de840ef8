// What every stand-in has: a sheet, and a Combat with rules of its own.
const { ActorSheetV2 } = foundry.applications.sheets;

export class HostSheet extends ActorSheetV2 {
  _renderHTML() {
    const { value, temp } = this.actor.system.attributes.hp;
    return `Hit points ${value}, temporary ${temp}`;
  }

  _replaceHTML(text, content) {
    content.textContent = text;
  }
}

export class HostCombat extends CONFIG.Combat.documentClass {
  async rollInitiative(ids) {
    const rolls = ids.map((_id) => ({
      _id,
      initiative: 10 + this.combatants.get(_id).actor.system.attributes.init.total,
    }));
    await this.updateEmbeddedDocuments("Combatant", rolls);
    return this;
  }
}

/** A sheet's roll goes to the Combat in the tracker, and is lost unless the Actor has a row there. */
export async function rollInitiative(actor) {
  const { combat } = game;
  const row = () => combat.combatants.find((one) => one.actor === actor);
  if (!row()) await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id }]);
  return row() ? combat.rollInitiative([row().id]) : combat;
}

export function addStatuses(...ids) {
  CONFIG.statusEffects.push(...ids.map((id) => ({ id, name: id })));
}

export function register(Sheet, classes) {
  const types = Object.keys(game.system.documentTypes.Actor);
  foundry.applications.apps.DocumentSheetConfig.registerSheet(
    CONFIG.Actor.documentClass,
    game.system.id,
    Sheet,
    { types },
  );
  for (const [name, documentClass] of Object.entries(classes)) CONFIG[name].documentClass = documentClass;
  CONFIG.time.roundTime = 6;
}

/** Temporary hit points go first. */
export function damaged(actor, amount, least = -Infinity) {
  const { value, temp } = actor.system.attributes.hp;
  const absorbed = Math.min(temp, amount);
  return actor.update({
    "system.attributes.hp.temp": temp - absorbed,
    "system.attributes.hp.value": Math.max(least, value - amount + absorbed),
  });
}

/** Stands in for a sheet of the older generation, whose hook is given a jQuery list. */
export class OlderSheet extends HostSheet {
  async _onRender(...args) {
    await super._onRender(...args);
    Hooks.callAll("renderActorSheet", this, [this.element.querySelector(".window-content")]);
  }
}
