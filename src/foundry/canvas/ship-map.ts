// Lays out the vessels on the canvas, and keeps one layer of their figures and grapples in step with their tokens.
import { clamp } from "es-toolkit";
import { pixelAt, PLATE } from "../../ui/dom/map-shapes.ts";
import { layOutMap, type MapShip, ropeOf } from "../../ui/map-layout.ts";
import { isVessel } from "../store/actors.ts";
import { centreOf, hexGrid, hexUnder } from "../store/placement.ts";
import { type Drawing, newLine, ShipFigure, stretch } from "./ship-figure.ts";
import { type Look, readLooks, type ShipLook } from "./ship-looks.ts";
import { PICTURES } from "./ship-pictures.ts";
import { keepInBerth, shownPlace, type Refreshed, restOf, setBerth, spanOf } from "./ship-place.ts";
import { SpriteSheet } from "./sprite-sheet.ts";
import { BRASS, NIGHT } from "./text.ts";

type Placeable = Token.Implementation;

/** Just above Foundry's token layer. */
const Z_INDEX = 210;
/** A name keeps its size on the screen while it is between these shares of a grid space in height. */
const NAME_HEIGHT = { least: 0.1, most: 0.7 };

interface Shown {
  look: Look;
  figure: ShipFigure;
  /** The token's `footprint` when it was last laid out. */
  laidOut?: string;
  drawing?: Drawing;
}

/** All that the layout takes from the token itself. */
function footprint(token: Placeable): string {
  const { x, y } = token.document._source;
  return [x, y, token.w, token.h, token.visible].join();
}

function currentPixel(): number {
  const space = (canvas.grid?.size ?? 100) / PLATE.height;
  return clamp(pixelAt(canvas.stage?.scale.x ?? 1), NAME_HEIGHT.least * space, NAME_HEIGHT.most * space);
}

class Rope extends PIXI.Container {
  readonly ends: [Placeable, Placeable];
  readonly #lines = [newLine(NIGHT), newLine(BRASS)];
  readonly #knots: PIXI.Sprite[];

  constructor(ends: [Placeable, Placeable], sheet: SpriteSheet) {
    super();
    this.ends = ends;
    this.#knots = ends.map(() => sheet.sprite(PICTURES.knot));
    this.addChild(...this.#lines, ...this.#knots);
  }

  follow(): void {
    const [from, to] = [shownPlace(this.ends[0]), shownPlace(this.ends[1])];
    const [points, width] = [ropeOf(from, to), (from.radius + to.radius) / 16];
    this.visible = this.ends.every(({ visible }) => visible);
    for (const [index, line] of this.#lines.entries()) stretch(line, points, (2 - index) * width);
    for (const [index, knot] of this.#knots.entries())
      Object.assign(knot, points[index], { width: 3.6 * width, height: 3.6 * width });
  }
}

class ShipMap extends PIXI.Container {
  readonly #sheet = new SpriteSheet();
  readonly #marks = this.addChild(new PIXI.Container());
  readonly #ropes = this.addChild(Object.assign(new PIXI.Container<Rope>(), { name: "grapples" }));
  readonly #words = this.addChild(Object.assign(new PIXI.Container(), { sortableChildren: true }));
  readonly #shown = new Map<Placeable, Shown>();
  #pixel = 0;
  #isLayoutDue = false;

  constructor() {
    super();
    Object.assign(this, { name: "wildspace-ships", eventMode: "none", zIndex: Z_INDEX });
    this.once("destroyed", () => this.#sheet.destroy());
  }

  show(looks: Map<Placeable, Look>): void {
    for (const token of this.#shown.keys()) {
      if (!looks.get(token)?.ship && !token.destroyed) setBerth(token, null);
      if (!looks.has(token)) this.forget(token);
    }
    for (const [token, look] of looks) {
      const known = this.#shown.get(token);
      if (known && JSON.stringify(known.look) === JSON.stringify(look)) continue;
      const figure = known?.figure ?? new ShipFigure(token, this.#sheet);
      if (!known) this.#marks.addChild(figure.marks);
      if (!known) this.#words.addChild(figure.words);
      this.#shown.set(token, { look, figure });
      this.#layOutSoon();
    }
  }

  forget(token: Placeable): void {
    const shown = this.#shown.get(token);
    if (!shown) return;
    shown.figure.destroy();
    this.#shown.delete(token);
    if (token.nameplate) token.nameplate.renderable = true;
    for (const rope of this.#ropesOf(token)) rope.destroy({ children: true });
    this.#layOutSoon();
  }

  onRefresh(token: Placeable): void {
    const shown = this.#shown.get(token);
    if (!shown) return;
    if (shown.laidOut !== footprint(token)) this.#layOutSoon();
    this.#follow(token, shown);
    for (const rope of this.#ropesOf(token)) rope.follow();
  }

  onZoom(): void {
    if (currentPixel() !== this.#pixel) this.#layOutSoon();
  }

  #ropesOf(token: Placeable): Rope[] {
    return this.#ropes.children.filter(({ ends }) => ends.includes(token));
  }

  #follow(token: Placeable, { figure, drawing, look }: Shown): void {
    // Foundry shows and hides its nameplate by `visible`, so this lasts.
    if (token.nameplate) token.nameplate.renderable = !look.ship;
    if (drawing && drawing.hovered !== token.hover)
      figure.draw(Object.assign(drawing, { hovered: token.hover }));
    figure.follow();
  }

  /** Many tokens change at once, and are laid out once. */
  #layOutSoon(): void {
    if (this.#isLayoutDue) return;
    this.#isLayoutDue = true;
    queueMicrotask(() => {
      this.#isLayoutDue = false;
      if (!this.destroyed) this.#layOut();
    });
  }

  /** The ships that Foundry shows to this user. They go by their tokens' ids, since an Actor may have several. */
  #shipsInSight(): MapShip[] {
    const grid = hexGrid(canvas.scene);
    const seen = [...this.#shown].flatMap(([token, { look }]): [Placeable, ShipLook][] =>
      look.ship && token.visible ? [[token, look.ship]] : [],
    );
    const tokenIds = new Map(seen.map(([token, { id }]) => [id, token.id]));
    return seen.map(([token, ship]) => ({
      ...restOf(token),
      id: token.id,
      hex: grid && centreOf(grid, hexUnder(grid, token.document, token.document._source)),
      span: spanOf(token),
      // A GM who gives a token another size has said how large the ship is.
      tons: token.document.width === 1 ? ship.tons : null,
      nameWidth: (ship.plate?.width ?? 0) * this.#pixel,
      prominent: ship.active || ship.targeted,
      grappled: ship.grappled.flatMap((id) => tokenIds.get(id) ?? []),
    }));
  }

  #layOut(): void {
    const pixel = (this.#pixel = currentPixel());
    const scale = { hex: canvas.grid?.size ?? 0, nameHeight: PLATE.height * pixel };
    const { berths, grapples } = layOutMap(this.#shipsInSight(), scale);
    const tokens = new Map<string, Placeable>();
    for (const [token, shown] of this.#shown) {
      const berth = berths.get(token.id) ?? null;
      const radius = berth?.radius ?? spanOf(token) / 2;
      tokens.set(token.id, token);
      setBerth(token, berth);
      shown.laidOut = footprint(token);
      shown.drawing = { look: shown.look, radius, name: berth?.name ?? null, pixel, hovered: token.hover };
      shown.figure.draw(shown.drawing);
      this.#follow(token, shown);
    }
    for (const rope of this.#ropes.removeChildren()) rope.destroy({ children: true });
    for (const ids of grapples) {
      const ends = ids.map((id) => tokens.get(id)) as [Placeable, Placeable];
      this.#ropes.addChild(new Rope(ends, this.#sheet)).follow();
    }
  }
}

let layer: ShipMap | null = null;

/** Foundry destroys the layer along with a scene that is left. */
function liveLayer(): ShipMap | null {
  return layer?.destroyed ? null : layer;
}

/** Reads the vessels on the canvas, and redraws those that look different. A scene with none gets no layer. */
export function drawShips(): void {
  const tokens = canvas.ready ? (canvas.tokens?.placeables ?? []) : [];
  const looks = readLooks(tokens);
  if (!liveLayer() && looks.size > 0) canvas.interface?.addChild((layer = new ShipMap()));
  liveLayer()?.show(looks);
}

/** Brings a token's figure and grapples to where the token is drawn. */
export function followToken(token: Placeable): void {
  liveLayer()?.onRefresh(token);
}

/** `onDrawn` is told of a vessel's token that Foundry has drawn anew. */
export function watchShipTokens(onDrawn: () => void): void {
  Hooks.on("drawToken", (token) => {
    if (!token.isPreview && isVessel(token.actor)) onDrawn();
  });
  Hooks.on("refreshToken", (token: Placeable, refreshed?: Refreshed) => {
    keepInBerth(token, refreshed);
    followToken(token);
  });
  Hooks.on("destroyToken", (token) => liveLayer()?.forget(token));
  Hooks.on("canvasPan", () => liveLayer()?.onZoom());
}
