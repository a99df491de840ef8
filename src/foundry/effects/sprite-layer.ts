// Draws effects on Foundry's canvas. Its Graphics take a draw call each, so every shape is a sprite of one sheet.
import { CELL, cellOf, paintShapes, SHAPES } from "../../ui/dom/effect-shapes.ts";
import { type Brush, isLight, type Point, type Shape } from "../../ui/effects/brush.ts";
import { outlinedText } from "../canvas/text.ts";

/** Above the tokens, at 200, and below the rulers and cursors, at 1000. */
const Z_INDEX = 900;
/** Words are painted once at this size, and then scaled. */
const FONT_SIZE = 56;

let textures: Map<Shape, PIXI.Texture> | undefined;

function textureOf(shape: Shape): PIXI.Texture {
  if (!textures) {
    const sheet = new PIXI.BaseTexture(paintShapes(), { mipmap: PIXI.MIPMAP_MODES.ON });
    const frame = (one: Shape): PIXI.Rectangle => new PIXI.Rectangle(...cellOf(one), CELL, CELL);
    textures = new Map(SHAPES.map((one) => [one, new PIXI.Texture(sheet, frame(one))]));
  }
  return textures.get(shape) as PIXI.Texture;
}

/** Sprites that are handed out afresh in each frame. They share a blend mode, so they share a draw call. */
class Pool {
  readonly sprites = new PIXI.Container();
  readonly #blendMode: PIXI.BLEND_MODES;
  #used = 0;

  constructor(blendMode: PIXI.BLEND_MODES) {
    this.#blendMode = blendMode;
  }

  take(): PIXI.Sprite {
    const spare = this.sprites.children[this.#used++] as PIXI.Sprite | undefined;
    if (spare) return spare;
    const sprite = this.sprites.addChild(new PIXI.Sprite());
    sprite.blendMode = this.#blendMode;
    sprite.anchor.set(0.5);
    return sprite;
  }

  endFrame(): void {
    for (const [index, sprite] of this.sprites.children.entries()) sprite.visible = index < this.#used;
    this.#used = 0;
  }
}

export class SpriteLayer implements Brush {
  readonly root = new PIXI.Container();
  readonly #solids = new Pool(PIXI.BLEND_MODES.NORMAL);
  readonly #lights = new Pool(PIXI.BLEND_MODES.ADD);
  readonly #words = new PIXI.Container();
  /** The words of the last frame that this one has not yet asked for. */
  #spareWords: PIXI.Text[] = [];

  constructor(parent: PIXI.Container) {
    Object.assign(this.root, { name: "wildspace-effects", eventMode: "none", zIndex: Z_INDEX });
    this.root.addChild(this.#solids.sprites, this.#lights.sprites, this.#words);
    parent.addChild(this.root);
  }

  put(shape: Shape, at: Point, size: number, colour: number, alpha: number, angle = 0, length = size): void {
    if (alpha <= 0) return;
    const sprite = (isLight(shape) ? this.#lights : this.#solids).take();
    sprite.texture = textureOf(shape);
    sprite.position.set(at.x, at.y);
    sprite.scale.set(length / CELL, size / CELL);
    sprite.rotation = angle;
    sprite.alpha = Math.min(1, alpha);
    if (sprite.tint !== colour) sprite.tint = colour;
  }

  write(text: string, at: Point, size: number, colour: number, alpha: number): void {
    const name = `${colour} ${text}`;
    const index = this.#spareWords.findIndex((spare) => spare.name === name);
    const [kept] = index < 0 ? [] : this.#spareWords.splice(index, 1);
    const words = kept ?? this.#words.addChild(outlinedText(text, FONT_SIZE, colour));
    Object.assign(words, { name, alpha, x: at.x, y: at.y });
    words.scale.set(size / FONT_SIZE);
  }

  /** Hides or frees all that this frame has not drawn. */
  endFrame(): void {
    this.#solids.endFrame();
    this.#lights.endFrame();
    for (const words of this.#spareWords) words.destroy();
    this.#spareWords = [...this.#words.children] as PIXI.Text[];
  }

  /** Foundry may already have destroyed it, along with a scene that was left. */
  destroy(): void {
    if (!this.root.destroyed) this.root.destroy({ children: true });
  }
}
