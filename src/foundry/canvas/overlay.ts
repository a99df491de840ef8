import { overlayFor, type Shade } from "../../views/overlay.ts";
import { sight } from "../state/look.ts";
import { centreOf, hexGrid } from "../state/placement.ts";
import { shipInHand } from "./ship-in-hand.ts";

const COLOURS: Record<Shade["kind"], number> = { reach: 0x84c5ff, near: 0xffc95e, far: 0xf08a4b };
const ALPHA: Record<Shade["kind"], number> = { reach: 0.18, near: 0.3, far: 0.16 };

let pointed: { ship: string; weapon: string } | null = null;
let overlay: PIXI.Container | null = null;

function shaded(grid: foundry.grid.HexagonalGrid, shade: Shade): PIXI.Graphics {
  const { x, y } = centreOf(grid, shade);
  const colour = COLOURS[shade.kind];
  const outline = grid.getShape().map((corner) => ({ x: corner.x * 0.93, y: corner.y * 0.93 }));
  const hex = new PIXI.Graphics()
    .lineStyle(2, colour, 0.7)
    .beginFill(colour, ALPHA[shade.kind])
    .drawPolygon(outline)
    .endFill();
  hex.position.set(x, y);
  if (shade.label) {
    const style = {
      fill: colour,
      fontSize: grid.size / 5,
      fontWeight: "bold",
      stroke: 0,
      strokeThickness: 3,
    } as const;
    const label = hex.addChild(new PIXI.Text(shade.label, style));
    label.anchor.set(0.5);
    label.y = grid.size / 3.2;
  }
  return hex;
}

/** Shades the field of fire of the weapon pointed at, or else the hexes that the ship in hand can reach. */
export function drawOverlay(): void {
  // Foundry destroys it along with a scene that is left.
  if (overlay && !overlay.destroyed) overlay.destroy({ children: true });
  overlay = null;
  const grid = canvas.ready ? hexGrid(canvas.scene) : null;
  const seen = grid && (pointed ? sight(pointed.ship) : shipInHand());
  if (!seen || seen.stage.scene !== canvas.scene) return;

  overlay = new PIXI.Container();
  overlay.name = "wildspace-overlay";
  overlay.eventMode = "none";
  for (const shade of overlayFor(seen.look, seen.ship, pointed?.weapon ?? null))
    overlay.addChild(shaded(grid, shade));
  canvas.interface?.addChild(overlay);
}

export function pointAt(weapon: typeof pointed): void {
  if (weapon?.ship === pointed?.ship && weapon?.weapon === pointed?.weapon) return;
  pointed = weapon;
  drawOverlay();
}
