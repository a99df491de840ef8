import { CONST } from "../constants.js";
import { applyChanges } from "../data/changes.js";
import { ArrayField, SchemaField, StringField } from "../data/fields.js";
import { fail } from "../strict.js";
import { Document } from "./document.js";
import { getDocumentClass } from "./kinds.js";
import { announceMovement, vetMovement } from "./movement.js";
import { flag, id, image, number, object, text } from "./schema.js";
import { centreAcross } from "./token-shape.js";

export const DEFAULT_ICON = "icons/svg/mystery-man.svg";

const bar = (initial) =>
  new SchemaField({ attribute: new StringField({ required: true, nullable: true, blank: false, initial }) });

function angle() {
  const field = number(0);
  field._cleanType = (degrees) => ((degrees % 360) + 360) % 360;
  return field;
}

/** The fields that a token shares with an actor's prototype token. */
export const appearance = () => ({
  name: text(),
  actorLink: flag(),
  width: number(1, { positive: true }),
  height: number(1, { positive: true }),
  texture: new SchemaField({
    src: image(DEFAULT_ICON),
    scaleX: number(1),
    scaleY: number(1),
    tint: text("#ffffff"),
  }),
  rotation: angle(),
  lockRotation: flag(),
  disposition: number(-1, { choices: [-2, -1, 0, 1] }),
  displayName: number(0),
  displayBars: number(0),
  bar1: bar(game.system.primaryTokenAttribute ?? null),
  bar2: bar(game.system.secondaryTokenAttribute ?? null),
  sight: new SchemaField({ enabled: flag() }),
  appendNumber: flag(),
  flags: object(),
});

/** The delta lies over the base actor, so it cannot remove a key that the base holds. Its items replace whole. */
function syntheticSource(base, { items = [], ...delta }) {
  const overrides = Object.fromEntries(
    Object.entries(delta).filter(([key, value]) => key !== "_id" && value !== null),
  );
  const byId = new Map([...base.items, ...items].map((item) => [item._id, item]));
  return { ...applyChanges(base, overrides), items: [...byId.values()].filter((item) => !item._tombstone) };
}

export class TokenDocument extends Document {
  static documentName = "Token";

  static defineSchema() {
    return {
      ...appearance(),
      _id: id(),
      actorId: id(),
      delta: object(),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      ...(game.release.generation >= 14 && { level: text("defaultLevel0000") }),
      sort: number(0),
      hidden: flag(),
      locked: flag(),
      shape: number(CONST.TOKEN_SHAPES.RECTANGLE_1, { choices: Object.values(CONST.TOKEN_SHAPES) }),
      _movementHistory: new ArrayField(object()),
    };
  }

  static _beforeSending(drafts, options) {
    for (const draft of options.action === "update" ? drafts : []) {
      if (draft.changes.delta?.items) fail("Updating a delta's items through its Token is not implemented.");
      vetMovement(draft, options);
    }
  }

  _configure(context) {
    super._configure(context);
    Object.defineProperty(this, "_synthetic", { value: null, writable: true });
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }
  get isLinked() {
    return this.actorLink;
  }
  get object() {
    return (this.parent?.isView && canvas.tokens.get(this.id)) || null;
  }
  get combatant() {
    return game.combat?.combatants.find((combatant) => combatant.token === this) ?? null;
  }
  get inCombat() {
    return this.combatant !== null;
  }

  get movementHistory() {
    return this._movementHistory;
  }

  _shouldRecordMovementHistory() {
    return this.combatant?.parent.started ?? false;
  }

  async clearMovementHistory() {
    await this.update({ _movementHistory: [] });
  }

  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    if (!this._synthetic) {
      const Actor = getDocumentClass("Actor");
      const source = Actor.cleanData(syntheticSource(this.baseActor._source, this._source.delta));
      this._synthetic = new Actor(source, { parent: this, shared: true });
      this._synthetic.prepareData();
    }
    return this._synthetic;
  }

  _refreshActor() {
    if (this.baseActor)
      this._synthetic?._replaceSource(syntheticSource(this.baseActor._source, this._source.delta));
  }

  /** While the token glides, its prepared position is wherever it has got to. Only `_source` is right. */
  prepareBaseData() {
    Object.assign(this, this.object?._glide);
    this._refreshActor();
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  getSize({ width = this.width, height = this.height } = {}) {
    const { grid } = this.parent;
    const overlapped = (spaces) => 0.75 * Math.floor(spaces) + 0.5 * (spaces % 1) + 0.25;
    return {
      width: grid.sizeX * (grid.isHexagonal && grid.columns ? overlapped(width) : width),
      height: grid.sizeY * (grid.isHexagonal && !grid.columns ? overlapped(height) : height),
    };
  }

  getCenterPoint(data = {}) {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    const { width, height } = this.getSize(data);
    const centre = { x: x + width / 2, y: y + height / 2, elevation };
    const { isHexagonal, columns, sizeX, sizeY } = this.parent.grid;
    const { width: wide = this.width, height: high = this.height, shape = this.shape } = data;
    const across =
      isHexagonal && (columns ? centreAcross(shape, wide, high) : centreAcross(shape, high, wide));
    if (!across) return centre;
    return columns ? { ...centre, x: x + across * sizeX } : { ...centre, y: y + across * sizeY };
  }

  _onCreate(...args) {
    super._onCreate(...args);
    if (this.parent.isView) canvas.tokens._add(this);
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    this.object?._onUpdate(changed, options);
    // A delta that is written through its token fires no Actor hook and draws no sheet.
    if (["delta", "name", "texture"].some((key) => key in changed)) this._onRelatedUpdate(options);
    announceMovement(this, options, userId);
  }

  _onRelatedUpdate({ render }) {
    this.object?.renderFlags.set({ refreshBars: true });
    if (this.combatant && render !== false) ui.combat.render();
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    this.object?._remove();
    for (const application of Object.values(this._synthetic?.apps ?? {})) application.close();
    if (userId !== game.user.id) return;
    for (const combat of game.combats) {
      const own = combat.combatants.filter(
        ({ sceneId, tokenId }) => sceneId === this.parent.id && tokenId === this.id,
      );
      combat.deleteEmbeddedDocuments(
        "Combatant",
        own.map((combatant) => combatant.id),
      );
    }
  }
}
