import { track } from "../activity.js";
import { Hooks } from "../hooks.js";
import { fail } from "../strict.js";
import { Document } from "./document.js";
import { common, embedded, flag, number, reference, typed } from "./schema.js";

export class Combat extends Document {
  static documentName = "Combat";

  static defineSchema() {
    return {
      ...common(),
      ...typed("Combat", { base: true }),
      ...embedded({ combatants: "Combatant" }),
      scene: reference("scenes"),
      active: flag(),
      round: number(0, { integer: true, min: 0 }),
      turn: number(null, { integer: true, min: 0 }),
      sort: number(0),
    };
  }

  _configure(context) {
    super._configure(context);
    Object.assign(this, { turns: [], current: undefined, previous: undefined });
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get started() {
    return this.round > 0;
  }
  get visible() {
    return true;
  }
  get isActive() {
    return this.active && (this.scene?.isView ?? true);
  }

  /** The order is worked out again only when a combatant changes, not when the combat does. */
  prepareDerivedData() {
    if (!this.turns.length) this.setupTurns();
    this.current ??= this._getCurrentState();
  }

  setupTurns() {
    return (this.turns = this.combatants.contents.sort(this._sortCombatants));
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _getCurrentState() {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  activate() {
    const others = game.combats.filter((combat) => combat.active && combat !== this);
    const updates = others.map(({ id }) => ({ _id: id, active: false }));
    return this.constructor.updateDocuments([...updates, { _id: this.id, active: true }]);
  }

  async _goTo(hook, changes, direction) {
    const options = { direction, worldTime: { delta: (changes.round - this.round) * CONFIG.time.roundTime } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  async startCombat() {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    if (!this.started || turn >= this.turns.length) return this.nextRound();
    return this._goTo("combatTurn", { round: this.round, turn }, 1);
  }

  async previousTurn() {
    if (!this.turn) return this.previousRound();
    return this._goTo("combatTurn", { round: this.round, turn: this.turn - 1 }, -1);
  }

  async nextRound() {
    return this._goTo("combatRound", { round: this.round + 1, turn: 0 }, 1);
  }

  async previousRound() {
    if (!this.started) return this;
    const turn = this.round === 1 ? null : Math.max(0, this.turns.length - 1);
    return this._goTo("combatRound", { round: this.round - 1, turn }, -1);
  }

  async endCombat() {
    const question = { window: { title: "End Encounter?" }, content: "<p>End this encounter?</p>" };
    if (await foundry.applications.api.DialogV2.confirm(question)) await this.delete();
    return this;
  }

  async rollInitiative() {
    fail("Rolling initiative from a formula is not implemented.");
  }

  rollAll(options) {
    return this.rollInitiative(
      this._unrolled().map(({ id }) => id),
      options,
    );
  }

  rollNPC(options) {
    return this.rollInitiative(
      this._unrolled()
        .filter(({ isNPC }) => isNPC)
        .map(({ id }) => id),
      options,
    );
  }

  _unrolled() {
    return this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
  }

  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  async resetAll() {
    const updates = this.combatants.map(({ id }) => ({ _id: id, initiative: null }));
    await this.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });
    return this;
  }

  /** On the active GM alone, unawaited. Rewinding fires nothing, so advancing again repeats them. */
  async _manageTurnEvents() {
    const { previous, current } = this;
    const newRound = current.round > previous.round;
    if (
      !game.user.isActiveGM ||
      !(newRound || (current.round === previous.round && current.turn > previous.turn))
    )
      return;
    const ended = this.combatants.get(previous.combatantId);
    if (ended) await this._onEndTurn(ended, { round: previous.round, turn: previous.turn, skipped: false });
    if (newRound && previous.round) await this._onEndRound({ round: previous.round, skipped: false });
    if (newRound) await this._onStartRound({ round: current.round, skipped: false });
    if (this.combatant)
      await this._onStartTurn(this.combatant, { round: current.round, turn: current.turn, skipped: false });
  }
  async _onEndTurn() {}
  async _onEndRound() {}
  async _onStartRound() {}
  async _onStartTurn() {}

  render(force) {
    super.render(force);
    ui.combat.render();
  }

  _onCreate(...args) {
    super._onCreate(...args);
    this.render();
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    ui.combat.render({ renderContext: "updateCombat", renderData: [{ _id: this.id, ...changed }] });
    if (!("round" in changed || "turn" in changed)) return;
    [this.previous, this.current] = [this.current, this._getCurrentState()];
    if (options.turnEvents === false) return;
    track(this._manageTurnEvents());
    Hooks.callAll("combatTurnChange", this, this.previous, this.current);
  }

  _onDelete(...args) {
    super._onDelete(...args);
    this.render();
  }

  _onCombatantsChanged() {
    this.setupTurns();
    this.current = this._getCurrentState();
    this.render();
  }
  _onCreateDescendantDocuments() {
    this._onCombatantsChanged();
  }
  _onUpdateDescendantDocuments() {
    this._onCombatantsChanged();
  }
  _onDeleteDescendantDocuments() {
    this._onCombatantsChanged();
  }
}
