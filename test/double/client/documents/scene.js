import { SchemaField } from "../data/fields.js";
import { gridFor } from "../grid.js";
import { Document } from "./document.js";
import { common, embedded, filed, flag, heights, id, image, name, number, object, text } from "./schema.js";

const hasLevels = () => game.release.generation >= 14;
const viewedLevels = new WeakMap();

export class Level extends Document {
  static documentName = "Level";

  static defineSchema() {
    return {
      ...common(),
      name: name(),
      elevation: heights(0, 20),
      background: new SchemaField({ src: image(), color: text("#999999") }),
    };
  }

  get isView() {
    return this.parent.isView && this.parent._viewedLevel === this;
  }
}

export class Scene extends Document {
  static documentName = "Scene";

  static defineSchema() {
    const { type = 1, distance = 1, units = "" } = game.system.grid ?? {};
    return {
      ...filed(),
      ...embedded({ tokens: "Token", regions: "Region" }),
      ...embedded({ drawings: "Drawing", tiles: "Tile", walls: "Wall", lights: "AmbientLight" }),
      ...(hasLevels()
        ? { ...embedded({ levels: "Level" }), initialLevel: id() }
        : { background: new SchemaField({ src: image() }), backgroundColor: text("#999999") }),
      active: flag(),
      navigation: flag(true),
      width: number(4000, { integer: true, positive: true }),
      height: number(3000, { integer: true, positive: true }),
      padding: number(0.25, { min: 0, max: 0.5 }),
      initial: object(),
      tokenVision: flag(true),
      grid: new SchemaField({
        type: number(type, { choices: [0, 1, 2, 3, 4, 5] }),
        size: number(100, { integer: true, min: 20 }),
        distance: number(distance, { positive: true }),
        units: text(units),
        color: text("#000000"),
        alpha: number(0.2, { min: 0, max: 1 }),
      }),
    };
  }

  get isView() {
    return canvas.scene === this;
  }

  get _viewedLevel() {
    return this.levels.get(viewedLevels.get(this)) ?? this.initialLevel;
  }

  get _backdrop() {
    return hasLevels()
      ? (this._viewedLevel?.background ?? { color: "#999999" })
      : { src: this.background.src, color: this.backgroundColor };
  }

  prepareBaseData() {
    if (hasLevels())
      this.initialLevel = this.levels.get(this._source.initialLevel) ?? this.levels.contents[0];
    const grid = (this.grid = gridFor(this._source.grid));
    const padded = (length, stride) => Math.ceil((this.padding * length) / stride) * stride;
    const sceneX = padded(this.width, grid.isHexagonal && grid.columns ? grid.sizeX * 0.75 : grid.sizeX);
    const sceneY = padded(this.height, grid.isHexagonal && !grid.columns ? grid.sizeY * 0.75 : grid.sizeY);
    const [width, height] = [this.width + 2 * sceneX, this.height + 2 * sceneY];
    this.dimensions = {
      width,
      height,
      sceneX,
      sceneY,
      sceneWidth: this.width,
      sceneHeight: this.height,
      rect: new PIXI.Rectangle(0, 0, width, height),
      sceneRect: new PIXI.Rectangle(sceneX, sceneY, this.width, this.height),
      size: grid.size,
      distance: grid.distance,
    };
  }

  async view({ level } = {}) {
    if (canvas.loading) return ui.notifications.warn("The scene cannot be changed while another is loading.");
    if (level) viewedLevels.set(this, level);
    await (level ? canvas.draw(this) : canvas._show(this));
    return this;
  }

  async activate() {
    if (!game.user.isGM) throw new Error("Only a GM may activate a scene.");
    return (await this.update({ active: true })) ?? this;
  }

  async _preCreate(data, options, user) {
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }

  _onCreate(...args) {
    super._onCreate(...args);
    if (this.active) this.view();
  }

  _onUpdate(changed, ...rest) {
    super._onUpdate(changed, ...rest);
    if (changed.active) this.view();
    else if (this.isView && ["grid", "width", "height", "background"].some((key) => key in changed))
      canvas.draw(this);
  }

  _onDelete(...args) {
    super._onDelete(...args);
    if (this.isView) canvas.draw(null);
  }
}
