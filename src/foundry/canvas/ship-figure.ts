// The sprites that go with one vessel's token: its ring, side, bow, conditions and name.
import { uniq } from "es-toolkit";
import { conditionIcon } from "../../ui/assets.ts";
import { iconAt, markAt, PLATE, RING, SIDE_COLOURS } from "../../ui/dom/map-shapes.ts";
import { counted, joined } from "../../ui/i18n.ts";
import { between, type Box, leaderOf, lengthOf, type Point } from "../../ui/map-layout.ts";
import { t } from "../i18n.ts";
import type { Look, ShipLook } from "./ship-looks.ts";
import { markPicture, PICTURES, platePicture, wordsPicture } from "./ship-pictures.ts";
import { degreesOf, shownPlace } from "./ship-place.ts";
import type { SpriteSheet } from "./sprite-sheet.ts";
import { BRASS, outlinedText } from "./text.ts";

const NO_SIDE = 0xc3cbdc;
const LARGEST_ICON = 28;

/** All that a figure is drawn from, but for where its token is and which way it points. */
export interface Drawing {
  look: Look;
  radius: number;
  name: Box | null;
  /** The scene's pixels to one of the screen's. */
  pixel: number;
  hovered: boolean;
}

export function stretch(line: PIXI.Sprite, [from, to]: [Point, Point], height: number): void {
  const rotation = Math.atan2(to.y - from.y, to.x - from.x);
  Object.assign(line, between(from, to, 0.5), { rotation, width: lengthOf(from, to), height });
}

export function newLine(tint: number): PIXI.Sprite {
  const line = Object.assign(new PIXI.Sprite(PIXI.Texture.WHITE), { tint });
  line.anchor.set(0.5);
  return line;
}

function colourOf({ side }: ShipLook): number {
  return SIDE_COLOURS[side?.colour ?? -1] ?? NO_SIDE;
}

export class ShipFigure {
  /** What lies on the token, in units of which its ring's radius is `RING`. */
  readonly marks = new PIXI.Container();
  /** The name and the caption, in the scene's pixels. They go above every ship's marks. */
  readonly words = new PIXI.Container();
  readonly #token: Token.Implementation;
  readonly #sheet: SpriteSheet;
  #bow: PIXI.Sprite | null = null;
  #mark: PIXI.Sprite | null = null;
  #drawn = "";

  constructor(token: Token.Implementation, sheet: SpriteSheet) {
    this.#token = token;
    this.#sheet = sheet;
    this.marks.name = `marks ${token.id}`;
    this.words.name = `words ${token.id}`;
  }

  /** Does nothing if the figure would look the same. */
  draw(drawing: Drawing): void {
    const key = JSON.stringify(drawing);
    if (key === this.#drawn) return;
    this.#drawn = key;
    this.#bow = this.#mark = null;
    for (const old of [...this.marks.removeChildren(), ...this.words.removeChildren()])
      old.destroy({ children: true });
    const { ship } = drawing.look;
    if (ship) this.#drawRing(ship, drawing);
    if (ship) this.#drawName(ship, drawing);
    this.#drawConditions(drawing);
    // Last, so that no icon hides which way the ship points.
    if (ship)
      this.#bow = this.marks.addChild(Object.assign(this.#sheet.sprite(PICTURES.bow), { name: "bow" }));
    if (drawing.hovered) this.#drawCaption(drawing);
  }

  #drawRing(ship: ShipLook, { radius, pixel }: Drawing): void {
    const add = (name: keyof typeof PICTURES, tint = colourOf(ship)): PIXI.Sprite =>
      this.marks.addChild(Object.assign(this.#sheet.sprite(PICTURES[name]), { name, tint }));
    if (ship.active) add("halo", 0xffffff);
    add(ship.wrecked ? "wreck" : "ring");
    if (ship.targeted) add("reticle", 0xffffff);
    if (!ship.side) return;
    // On a small ring the mark is enlarged, so that its shape can still be told.
    const scale = Math.min(1.4, Math.max(0.8, (0.2 * RING * pixel) / radius));
    this.#mark = this.marks.addChild(this.#sheet.sprite(markPicture(ship.side.mark), scale));
    Object.assign(this.#mark, { name: ship.side.mark, tint: colourOf(ship) });
  }

  #drawName(ship: ShipLook, { name, radius, pixel }: Drawing): void {
    if (!name || !ship.plate) return;
    const { active, targeted, side } = ship;
    stretch(this.words.addChild(newLine(colourOf(ship))), leaderOf(radius, name), 1.5 * pixel);
    const style = { colour: colourOf(ship), mark: side?.mark ?? "", active, targeted };
    const plate = this.words.addChild(this.#sheet.sprite(platePicture(ship.plate, style), pixel));
    Object.assign(plate, { name: ship.plate.text, x: name.x, y: name.y, alpha: ship.wrecked ? 0.6 : 1 });
  }

  /** An icon for each kind, with the badge of the first of them, and any distance beyond the scene's edge. */
  #drawConditions({ look: { badges, hexesOffMap }, radius }: Drawing): void {
    const layer = this.marks.addChild(Object.assign(new PIXI.Container(), { name: "conditions" }));
    const size = RING * Math.min(0.66, LARGEST_ICON / radius);
    const write = (name: string, at: Point, height: number, tint = 0xffffff): void => {
      const words = layer.addChild(this.#sheet.sprite(wordsPicture(name), height / PLATE.height));
      Object.assign(words, at, { name, tint });
    };
    for (const [index, kind] of uniq(badges.map((mark) => mark.kind)).entries()) {
      const { x, y } = iconAt(index, size);
      const icon = layer.addChild(PIXI.Sprite.from(conditionIcon(kind)));
      Object.assign(icon, { name: kind, x, y, width: size, height: size }).anchor.set(0.5);
      const badge = badges.find((mark) => mark.kind === kind)?.badge;
      if (badge) write(badge, { x: x + 0.3 * size, y: y + 0.3 * size }, 0.8 * size);
    }
    if (hexesOffMap > 0) write(counted(t, "Canvas.offMap", hexesOffMap), { x: 0, y: 0 }, size, BRASS);
  }

  /** Tells the causes of its conditions, and its name if there was no room for that. */
  #drawCaption({ look: { badges, ship }, name: box, radius, pixel }: Drawing): void {
    const causes = badges.map(({ name, detail }) => joined([name, detail]));
    const lines = [box ? "" : ship?.plate?.text, ...causes].filter(Boolean);
    if (lines.length === 0) return;
    const caption = this.words.addChild(outlinedText(lines.join("\n"), 26));
    caption.name = "caption";
    caption.scale.set(pixel / 2);
    const top = Math.min(-1.3 * radius, box ? box.y - box.height / 2 : 0);
    caption.y = top - caption.height / 2;
  }

  /** Called in every frame of a glide, so it only moves what is drawn. */
  follow(): void {
    const { document, visible } = this.#token;
    const place = shownPlace(this.#token);
    const { x, y, radius } = place;
    for (const part of [this.marks, this.words])
      Object.assign(part, { x, y, visible, alpha: document.hidden ? 0.5 : 1 });
    this.marks.scale.set(radius / RING);
    this.words.zIndex = Number(this.#token.hover);
    if (this.#bow) this.#bow.angle = degreesOf(place);
    this.#mark?.position.copyFrom(markAt(degreesOf(place)));
  }

  destroy(): void {
    for (const part of [this.marks, this.words]) part.destroy({ children: true });
  }
}
