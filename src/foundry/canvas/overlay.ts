import { overlayFor, type Shade } from "../../rulesets/3e/views/overlay.ts";
import { shownShip } from "../ship/actors.ts";
import { centreOf, hexGrid, isOnCanvas } from "../store/placement.ts";
import { drawnContext } from "../store/view-context.ts";
import { terrainRefusal } from "../terrain/regions.ts";
import { controlledShip } from "./controlled-ship.ts";
import { shadedHexes } from "./shaded-hexes.ts";

let pointed: { ship: string; weapon: string } | null = null;
let overlay: PIXI.Container | null = null;
let drawn = "";

/** The field of fire of the weapon pointed at, or else the hexes that the ship in hand can reach. */
function shadesOn(grid: foundry.grid.HexagonalGrid): Shade[] {
  const seen = pointed ? shownShip(pointed.ship, drawnContext) : controlledShip(drawnContext);
  const scene = seen?.documents.scene;
  if (!seen || !scene || scene !== canvas.scene || terrainRefusal(scene, seen.context.rules)) return [];
  return overlayFor(seen.context, seen.ship, pointed?.weapon ?? null).filter((shade) =>
    isOnCanvas(scene, centreOf(grid, shade)),
  );
}

/** Does nothing if the same hexes are already shaded. */
export function drawOverlay(): void {
  const grid = canvas.ready ? hexGrid(canvas.scene) : null;
  const shades = grid ? shadesOn(grid) : [];
  const key = JSON.stringify([grid?.type, grid?.size, shades]);
  // Foundry destroys it along with a scene that is left.
  if (overlay && !overlay.destroyed) {
    if (key === drawn) return;
    overlay.destroy({ children: true });
  }
  [overlay, drawn] = [null, key];
  if (!grid || shades.length === 0) return;
  overlay = shadedHexes(grid, shades);
  overlay.name = "wildspace-overlay";
  overlay.eventMode = "none";
  canvas.interface?.addChild(overlay);
}

export function pointAt(weapon: typeof pointed): void {
  if (weapon?.ship === pointed?.ship && weapon?.weapon === pointed?.weapon) return;
  pointed = weapon;
  drawOverlay();
}
