// Paints small pictures side by side on a few large textures. Foundry's Graphics take a draw call each, and so in
// effect does each text, but any number of sprites from these textures share one.
type Pen = CanvasRenderingContext2D;

const PAGE = 1024;
/** Keeps a picture's neighbours out of it when it is drawn small. */
const GUTTER = 8;

/** A picture that is painted about the origin. `detail` is the texture's pixels to one of the picture's units. */
export interface Picture {
  key: string;
  width: number;
  height: number;
  detail: number;
  paint(pen: Pen): void;
}

export function css(colour: number, alpha = 1): string {
  return new PIXI.Color(colour).setAlpha(alpha).toRgbaString();
}

export class SpriteSheet {
  readonly #pages: { pen: Pen; base: PIXI.BaseTexture }[] = [];
  readonly #textures = new Map<string, PIXI.Texture>();
  /** The free corner of the row that is being filled, and the top of the next row. */
  #free = { x: 0, y: 0, below: 0 };

  #newPage(): { pen: Pen; base: PIXI.BaseTexture } {
    const sheet = Object.assign(document.createElement("canvas"), { width: PAGE, height: PAGE });
    const base = new PIXI.BaseTexture(sheet, { mipmap: PIXI.MIPMAP_MODES.ON });
    const page = { pen: sheet.getContext("2d") as Pen, base };
    this.#pages.push(page);
    this.#free = { x: 0, y: 0, below: 0 };
    return page;
  }

  #paint(picture: Picture): PIXI.Texture {
    const width = Math.min(PAGE, Math.ceil(picture.width * picture.detail));
    const height = Math.ceil(picture.height * picture.detail);
    if (this.#free.x + width > PAGE) this.#free = { ...this.#free, x: 0, y: this.#free.below };
    const { pen, base } = (this.#free.y + height <= PAGE && this.#pages.at(-1)) || this.#newPage();
    const { x, y, below } = this.#free;
    this.#free = { x: x + width + GUTTER, y, below: Math.max(below, y + height + GUTTER) };
    pen.save();
    pen.setTransform(picture.detail, 0, 0, picture.detail, x + width / 2, y + height / 2);
    picture.paint(Object.assign(pen, { lineJoin: "round", lineCap: "round", textBaseline: "middle" }));
    pen.restore();
    base.update();
    return new PIXI.Texture(base, new PIXI.Rectangle(x, y, width, height));
  }

  /** A sprite that is centred on its position, and is `scale` times the picture's size. Each key is painted once. */
  sprite(picture: Picture, scale = 1): PIXI.Sprite {
    const texture = this.#textures.get(picture.key) ?? this.#paint(picture);
    this.#textures.set(picture.key, texture);
    const sprite = new PIXI.Sprite(texture);
    sprite.anchor.set(0.5);
    sprite.scale.set(scale / picture.detail);
    return sprite;
  }

  destroy(): void {
    for (const texture of this.#textures.values()) texture.destroy();
    for (const { base } of this.#pages) base.destroy();
  }
}
