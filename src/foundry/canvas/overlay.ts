import { overlayFor, type Shade } from "../../rulesets/3e/views/overlay.ts";
import { centreOf, hexGrid, isOnCanvas } from "../store/placement.ts";
import { shownShip } from "../store/view-context.ts";
import { controlledShip } from "./controlled-ship.ts";
import { BRASS, NIGHT, outlinedText } from "./text.ts";

const COLOURS: Record<Shade["kind"], number> = {
  reach: 0x84c5ff,
  near: BRASS,
  far: 0xf08a4b,
  risk: 0xff6b6b,
  shadow: 0x000000,
};
/** Red would be lost among the rubble. */
const RISK_LABEL = 0xffffff;
const ALPHA: Record<Shade["kind"], number> = { reach: 0.18, near: 0.3, far: 0.16, risk: 0.22, shadow: 0.55 };

let pointed: { ship: string; weapon: string } | null = null;
let overlay: PIXI.Container | null = null;

function outlined(grid: foundry.grid.HexagonalGrid, kind: Shade["kind"]): PIXI.Graphics {
  const outline = grid.getShape().map(({ x, y }) => ({ x: x * 0.93, y: y * 0.93 }));
  // The dark rim keeps a pale line visible on a pale map.
  const hex = new PIXI.Graphics().lineStyle(4, NIGHT, 0.45).drawPolygon(outline);
  return hex
    .lineStyle(2, COLOURS[kind], 0.8)
    .beginFill(COLOURS[kind], ALPHA[kind])
    .drawPolygon(outline)
    .endFill();
}

/** A long range covers thousands of hexes, so those that look alike share one shape and one texture. */
function shaded(grid: foundry.grid.HexagonalGrid, shades: Shade[]): PIXI.Graphics[] {
  const firsts = new Map<string, PIXI.Graphics>();
  return shades.map((shade) => {
    const { kind, label } = shade;
    const first = firsts.get(kind + label);
    const hex = first?.clone() ?? outlined(grid, kind);
    if (!first) firsts.set(kind + label, hex);
    if (label) {
      const written = first?.children[0] as PIXI.Text | undefined;
      const text = written
        ? new PIXI.Sprite(written.texture)
        : outlinedText(label, grid.size / 5, kind === "risk" ? RISK_LABEL : COLOURS[kind]);
      hex.addChild(text).anchor.set(0.5);
      text.y = grid.size / 3.2;
    }
    return Object.assign(hex, centreOf(grid, shade), { name: label });
  });
}

/** Shades the field of fire of the weapon pointed at, or else the hexes that the ship in hand can reach. */
export function drawOverlay(): void {
  // Foundry destroys it along with a scene that is left.
  if (overlay && !overlay.destroyed) overlay.destroy({ children: true });
  overlay = null;
  const grid = canvas.ready ? hexGrid(canvas.scene) : null;
  const seen = grid && (pointed ? shownShip(pointed.ship) : controlledShip());
  const scene = seen?.documents.scene;
  if (!seen || !scene || scene !== canvas.scene) return;

  overlay = new PIXI.Container();
  overlay.name = "wildspace-overlay";
  overlay.eventMode = "none";
  const shades = overlayFor(seen.context, seen.ship, pointed?.weapon ?? null).filter((shade) =>
    isOnCanvas(scene, centreOf(grid, shade)),
  );
  for (const hex of shaded(grid, shades)) overlay.addChild(hex);
  canvas.interface?.addChild(overlay);
}

export function pointAt(weapon: typeof pointed): void {
  if (weapon?.ship === pointed?.ship && weapon?.weapon === pointed?.weapon) return;
  pointed = weapon;
  drawOverlay();
}
