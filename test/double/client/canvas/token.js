import { pause, track } from "../activity.js";
import { Hooks } from "../hooks.js";
import { PrimaryCanvasGroup, PrimarySpriteMesh } from "./primary.js";
import { loadTexture } from "./textures.js";

const GLIDING = ["x", "y", "rotation"];
const GLIDE_MILLISECONDS = 80;
/** The flags that each flag sets in turn. */
const PROPAGATES = {
  refresh: ["refreshState", "refreshTransform", "refreshMesh"],
  refreshState: ["refreshVisibility", "refreshTarget"],
  refreshTransform: ["refreshPosition", "refreshRotation", "refreshSize"],
  refreshSize: ["refreshPosition", "refreshShape"],
  refreshShape: ["refreshVisibility", "refreshPosition"],
};

const propagated = (flag) => [flag, ...(PROPAGATES[flag] ?? []).flatMap(propagated)];

/** The container sits at the token's top-left corner and never turns. Only the art, a separate `mesh`, does. */
export class Token extends PIXI.Container {
  mesh = Object.assign(new PrimarySpriteMesh(), { sortLayer: PrimaryCanvasGroup.SORT_LAYERS.TOKENS });
  controlled = false;
  hover = false;
  eventMode = "static";
  shape;
  /** Where the token is shown while it glides; otherwise null. */
  _glide = null;
  #shown = {};
  #flags = null;
  #border = this.addChild(new PIXI.Graphics());
  nameplate = this.addChild(
    new PIXI.Text("", { fill: "white", fontSize: 16, stroke: "black", strokeThickness: 3 }),
  );

  renderFlags = {
    set: (flags) => {
      if (!this.#flags) pause(0).then(() => this.#refresh());
      this.#flags ??= {};
      for (const flag of Object.keys(flags).flatMap(propagated)) this.#flags[flag] = true;
    },
  };

  constructor(document) {
    super();
    this.document = document;
    Object.defineProperty(this, "name", { get: () => document.name });
  }

  get id() {
    return this.document.id;
  }
  get actor() {
    return this.document.actor;
  }
  get scene() {
    return this.document.parent;
  }
  get isOwner() {
    return this.document.isOwner;
  }
  get isPreview() {
    return false;
  }
  get isVisible() {
    return game.user.isGM || !this.document.hidden;
  }
  get isTargeted() {
    return game.user.targets.has(this);
  }
  get w() {
    return this.document.getSize().width;
  }
  get h() {
    return this.document.getSize().height;
  }
  get center() {
    const { x, y } = this.document.getCenterPoint();
    return new PIXI.Point(x, y);
  }

  async draw() {
    const texture = await loadTexture(this.document.texture.src);
    if (this.destroyed) return this;
    this.mesh.texture = texture ?? PIXI.Texture.EMPTY;
    Hooks.callAll("drawToken", this);
    this.renderFlags.set({ refresh: true });
    return this;
  }

  #refresh() {
    const flags = this.#flags;
    this.#flags = null;
    if (this.destroyed) return;
    const { x, y, rotation, lockRotation, hidden, texture } = this.document;
    this.#shown = { x, y, rotation };
    this.position.set(x, y);
    this.visible = this.isVisible;
    const fit = Math.min(this.w / this.mesh.texture.width, this.h / this.mesh.texture.height);
    this.mesh.anchor.set(0.5);
    if (flags.refreshSize || flags.refreshMesh)
      this.mesh.scale.set(fit * texture.scaleX, fit * texture.scaleY);
    if (flags.refreshPosition) this.mesh.position = this.center;
    if (flags.refreshShape) this.hitArea = this.shape = new PIXI.Rectangle(0, 0, this.w, this.h);
    Object.assign(this.mesh, {
      elevation: this.document.elevation,
      angle: lockRotation ? 0 : rotation,
      visible: this.visible,
      alpha: hidden ? 0.5 : 1,
      tint: Number.parseInt(texture.tint.slice(1), 16),
    });
    this.#border.clear().lineStyle(3, this.isTargeted ? 0xe72124 : 0xff9829);
    if (this.controlled || this.isTargeted) this.#border.drawRoundedRect(0, 0, this.w, this.h, 8);
    this.nameplate.anchor.set(0.5, 0);
    Object.assign(this.nameplate, { text: this.name, x: this.w / 2, y: this.h });
    Hooks.callAll("refreshToken", this, flags);
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.isOwner) this.#setControlled(true);
    return this.controlled;
  }

  release() {
    this.#setControlled(false);
    return true;
  }

  #setControlled(controlled) {
    if (this.controlled === controlled) return;
    this.controlled = controlled;
    this.renderFlags.set({ refreshState: true });
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const { targets } = game.user;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (this.isTargeted === targeted) return;
    targets[targeted ? "add" : "delete"](this);
    this.renderFlags.set({ refreshTarget: true });
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  _onUpdate(changed, { animate = true }) {
    if (animate && GLIDING.some((key) => key in changed)) this.#startGlide();
    if ("texture" in changed) track(this.draw());
    this.renderFlags.set({ refresh: true });
  }

  #startGlide() {
    const halfway = (key) => [key, ((this.#shown[key] ?? 0) + this.document._source[key]) / 2];
    const glide = (this._glide = Object.fromEntries(GLIDING.map(halfway)));
    Object.assign(this.document, glide);
    pause(GLIDE_MILLISECONDS).then(() => {
      if (this._glide !== glide) return;
      this._glide = null;
      for (const key of GLIDING) this.document[key] = this.document._source[key];
      this.renderFlags.set({ refreshPosition: true, refreshRotation: true });
    });
  }

  _remove() {
    this.release();
    this.setTarget(false, { releaseOthers: false });
    Hooks.callAll("destroyToken", this);
    this.mesh.destroy();
    this.destroy({ children: true });
  }
}
