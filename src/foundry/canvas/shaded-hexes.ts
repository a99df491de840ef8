// Draws thousands of labelled hexes in a draw call or two. Foundry's Graphics take one each, so every look is
// painted once on a single sheet, and each hex is a sprite of its part of that sheet.
import type { Shade } from "../../rulesets/3e/views/overlay.ts";
import { centreOf } from "../store/placement.ts";
import { css } from "./sprite-sheet.ts";
import { BRASS, NIGHT } from "./text.ts";

type HexGrid = foundry.grid.HexagonalGrid;

const STYLES: Record<Shade["kind"], { colour: number; alpha: number; ink?: number }> = {
  reach: { colour: 0x84c5ff, alpha: 0.18 },
  near: { colour: BRASS, alpha: 0.3 },
  far: { colour: 0xf08a4b, alpha: 0.16 },
  // A red label would be lost among the rubble.
  risk: { colour: 0xff6b6b, alpha: 0.22, ink: 0xffffff },
  shadow: { colour: 0x000000, alpha: 0.55 },
};

/** The most pixels across one look, and across the sheet. */
const LARGEST = { cell: 256, sheet: 2048 };

/** Paints a hex about the origin, in the scene's pixels. */
function paint(pen: CanvasRenderingContext2D, grid: HexGrid, { kind, label }: Shade): void {
  const { colour, alpha, ink = colour } = STYLES[kind];
  pen.beginPath();
  for (const { x, y } of grid.getShape()) pen.lineTo(x * 0.93, y * 0.93);
  pen.closePath();
  // The dark rim keeps a pale line visible on a pale map.
  Object.assign(pen, {
    lineJoin: "round",
    lineWidth: grid.size / 25,
    strokeStyle: css(NIGHT, 0.45),
  }).stroke();
  Object.assign(pen, { fillStyle: css(colour, alpha) }).fill();
  Object.assign(pen, { lineWidth: grid.size / 50, strokeStyle: css(colour, 0.8) }).stroke();

  const place = [0, grid.size / 3.2, grid.size] as const;
  Object.assign(pen, {
    font: `bold ${grid.size / 5}px Arial, sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
  });
  Object.assign(pen, { lineWidth: grid.size / 20, strokeStyle: css(NIGHT) }).strokeText(label, ...place);
  Object.assign(pen, { fillStyle: css(ink) }).fillText(label, ...place);
}

/** One sprite for each hex, named by its label. The sheet is freed when the container is destroyed. */
export function shadedHexes(grid: HexGrid, shades: readonly Shade[]): PIXI.Container {
  const lookOf = ({ kind, label }: Shade): string => kind + label;
  const looks = new Map(shades.map((shade) => [lookOf(shade), shade]));
  const columns = Math.ceil(Math.sqrt(looks.size));
  const cell = Math.min(LARGEST.cell, Math.floor(LARGEST.sheet / columns));
  const scale = cell / (1.04 * Math.max(grid.sizeX, grid.sizeY));
  const sheet = Object.assign(document.createElement("canvas"), {
    width: columns * cell,
    height: columns * cell,
  });
  const pen = sheet.getContext("2d") as CanvasRenderingContext2D;
  const base = new PIXI.BaseTexture(sheet, { mipmap: PIXI.MIPMAP_MODES.ON });
  const hexes = new PIXI.Container();
  hexes.once("destroyed", () => base.destroy());

  const textures = new Map<string, PIXI.Texture>();
  for (const [look, shade] of looks) {
    const [x, y] = [(textures.size % columns) * cell, Math.floor(textures.size / columns) * cell];
    pen.setTransform(scale, 0, 0, scale, x + cell / 2, y + cell / 2);
    paint(pen, grid, shade);
    textures.set(look, new PIXI.Texture(base, new PIXI.Rectangle(x, y, cell, cell)));
  }
  for (const shade of shades) {
    const sprite = hexes.addChild(new PIXI.Sprite(textures.get(lookOf(shade))));
    Object.assign(sprite, centreOf(grid, shade), { name: shade.label });
    sprite.scale.set(1 / scale);
    sprite.anchor.set(0.5);
  }
  return hexes;
}
