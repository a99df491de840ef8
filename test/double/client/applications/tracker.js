import { track } from "../activity.js";
import { ApplicationV2 } from "./application.js";
import { HandlebarsApplicationMixin } from "./parts.js";

const part = (name) => ({ template: `templates/sidebar/tabs/combat/${name}.hbs` });

export class CombatTracker extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "combat",
    tag: "section",
    classes: ["sidebar-tab", "combat-sidebar"],
    window: { frame: false },
  };
  static PARTS = {
    header: part("header"),
    tracker: { ...part("tracker"), scrollable: [""] },
    footer: part("footer"),
  };

  #popout;

  get popout() {
    return this.#popout?.rendered ? this.#popout : undefined;
  }

  /** A second instance of the same class, in a window, which is drawn whenever this one is. */
  renderPopout() {
    this.#popout ??= new this.constructor({
      id: "combat-popout",
      classes: ["sidebar-popout"],
      window: { frame: true, title: "Combat Tracker" },
      position: { width: 300 },
    });
    return this.#popout.render({ force: true });
  }

  render(...options) {
    this.popout?.render(...options);
    return super.render(...options);
  }

  get viewed() {
    return game.combats.viewed;
  }

  /** The double's sidebar always shows the tracker. */
  activate() {}

  async _prepareContext() {
    const combat = this.viewed;
    const turns = (combat?.turns ?? []).filter((combatant) => combatant.visible);
    const rows = turns.map((combatant) => ({ combatant, active: combatant === combat.combatant }));
    return { combat, rows, user: game.user, control: combat?.combatant?.isOwner };
  }

  /** Throws, as Foundry's does, when it is told only of a combat that it is not showing. */
  async _onRender(context, options) {
    await super._onRender(context, options);
    if (!this.viewed || options.renderContext !== "updateCombat") return;
    const changed = options.renderData.find(({ _id }) => _id === this.viewed.id);
    if ("turn" in changed) this.scrollToTurn();
  }

  scrollToTurn() {
    this.element.querySelector(".combatant.active")?.scrollIntoView({ block: "nearest" });
  }

  /** The combat's methods run with the permissions of whoever clicks. */
  _onClickAction(event, target) {
    const { action } = target.dataset;
    const combatant = this.viewed?.combatants.get(target.closest("[data-combatant-id]")?.dataset.combatantId);
    if (target.matches(".combat-control")) this.viewed[action]();
    else if (action === "rollInitiative") this.viewed.rollInitiative([combatant.id]);
    else if (action === "toggleHidden") combatant.update({ hidden: !combatant.hidden });
    else if (action === "toggleDefeated") track(this._onToggleDefeatedStatus(combatant));
  }

  async _onToggleDefeatedStatus(combatant) {
    const active = !combatant.isDefeated;
    await combatant.update({ defeated: active });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
      active,
      overlay: true,
    });
  }
}
