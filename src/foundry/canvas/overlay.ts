import { overlayFor } from "../../rulesets/3e/views/overlay.ts";
import { shownShip } from "../ship/actors.ts";
import { centreOf, hexGrid, isOnCanvas } from "../store/placement.ts";
import { terrainRefusal } from "../terrain/regions.ts";
import { controlledShip } from "./controlled-ship.ts";
import { shadedHexes } from "./shaded-hexes.ts";

let pointed: { ship: string; weapon: string } | null = null;
let overlay: PIXI.Container | null = null;

/** Shades the field of fire of the weapon pointed at, or else the hexes that the ship in hand can reach. */
export function drawOverlay(): void {
  // Foundry destroys it along with a scene that is left.
  if (overlay && !overlay.destroyed) overlay.destroy({ children: true });
  overlay = null;
  const grid = canvas.ready ? hexGrid(canvas.scene) : null;
  const seen = grid && (pointed ? shownShip(pointed.ship) : controlledShip());
  const scene = seen?.documents.scene;
  if (!seen || !scene || scene !== canvas.scene || terrainRefusal(scene, seen.context.rules)) return;

  const shades = overlayFor(seen.context, seen.ship, pointed?.weapon ?? null).filter((shade) =>
    isOnCanvas(scene, centreOf(grid, shade)),
  );
  if (shades.length === 0) return;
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
