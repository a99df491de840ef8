import { track } from "../activity.js";
import { Hooks } from "../hooks.js";
import { fail } from "../strict.js";
import { Document } from "./document.js";
import { common, embedded, flag, number, reference, typed } from "./schema.js";
import { runExits, runTurnEvents } from "./turn-events.js";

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
  get isView() {
    return ui.combat.viewed === this;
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

  /** Combats on scenes that are not in view stay active. */
  activate(options) {
    const others = game.combats.combats.filter((combat) => combat.active && combat !== this);
    const updates = others.map(({ id }) => ({ _id: id, active: false }));
    return this.constructor.updateDocuments([...updates, { _id: this.id, active: true }], options);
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

  /** One update of the combat, so no Combatant hook fires. */
  async resetAll({ updateTurn = true } = {}) {
    const blank = this.combatants.map((combatant) => combatant.clone({ initiative: null }, { keepId: true }));
    const index = blank.sort(this._sortCombatants).findIndex(({ id }) => id === this.combatant?.id);
    const combatants = blank.map(({ id }) => ({ _id: id, initiative: null }));
    await this.update(
      { combatants, ...(updateTurn && index >= 0 && { turn: index }) },
      { turnEvents: false },
    );
    return this;
  }

  async clearMovementHistories(combatants = this.combatants) {
    const tokens = [...combatants].map(({ token }) => token).filter(Boolean);
    for (const [scene, own] of Map.groupBy(tokens, (token) => token.parent))
      await scene.updateEmbeddedDocuments(
        "Token",
        own.map(({ id }) => ({ _id: id, _movementHistory: [] })),
      );
  }

  _manageTurnEvents() {
    return runTurnEvents(this);
  }
  async _onEnter() {}
  async _onExit() {}
  async _onEndTurn() {}
  async _onEndRound() {}
  async _onStartRound() {}
  async _onStartTurn() {}
  async _clearMovementHistoryOnStartTurn(combatant) {
    await combatant.clearMovementHistory();
  }
  async _clearMovementHistoryOnExit(combatant) {
    await combatant.clearMovementHistory();
  }

  /** Notes the new state, and runs the turn events if the round, the turn or its holder has changed. */
  _noteTurn({ turnEvents }) {
    const [before, now] = [this.current, this._getCurrentState()];
    if (["round", "turn", "combatantId"].every((key) => before[key] === now[key])) return;
    [this.previous, this.current] = [before, now];
    if (turnEvents === false) return;
    track(this._manageTurnEvents());
    Hooks.callAll("combatTurnChange", this, before, now);
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if ("combatants" in changed) this.setupTurns();
    this._noteTurn(options);
  }

  _onDelete(...args) {
    super._onDelete(...args);
    runExits(this, this.combatants);
  }

  _onCombatantsChanged(options) {
    this.setupTurns();
    // The index may have moved to stay with its holder, which is no change of turn.
    if (this.current.combatantId === (this.combatant?.id ?? null)) this.current = this._getCurrentState();
    this._noteTurn(options);
    if (this.isView && options.render !== false) ui.combat.render();
  }
  _onCreateDescendantDocuments(parent, collection, documents, data, options, userId) {
    super._onCreateDescendantDocuments(parent, collection, documents, data, options, userId);
    this._onCombatantsChanged(options);
    if (game.user.isActiveGM) for (const combatant of documents) track(this._onEnter(combatant));
  }
  _onUpdateDescendantDocuments(parent, collection, documents, changes, options, userId) {
    super._onUpdateDescendantDocuments(parent, collection, documents, changes, options, userId);
    this._onCombatantsChanged(options);
  }
  _onDeleteDescendantDocuments(parent, collection, documents, ids, options, userId) {
    super._onDeleteDescendantDocuments(parent, collection, documents, ids, options, userId);
    this._onCombatantsChanged(options);
    runExits(this, documents);
  }
}
