// Draws the hexes that count as terrain, so that what is seen is what the rules use.
import { uniq } from "es-toolkit";
import type { Terrain } from "../../engine/state/terrain.ts";
import { terrainPictures } from "../../rulesets/3e/views/terrain.ts";
import { isLevelInView, onLevel, type Plane } from "../compat.ts";
import { centreOf, hexGrid, isOnCanvas } from "../store/placement.ts";
import { sceneTerrain } from "../terrain/regions.ts";

type TerrainLayer = foundry.canvas.primary.PrimaryCanvasContainer;

let layer: TerrainLayer | null = null;
let shown: Terrain | null = null;

/** Adds an empty layer among the tiles. It lies on its level's floor, since Foundry sorts by elevation first. */
export function addTerrainLayer(scene: Scene.Implementation, { level }: Plane): TerrainLayer {
  const container = Object.assign(new foundry.canvas.primary.PrimaryCanvasContainer(), {
    name: "wildspace-terrain",
    elevation: onLevel(scene, level).elevation,
    sortLayer: foundry.canvas.groups.PrimaryCanvasGroup.SORT_LAYERS.TILES,
  });
  canvas.primary?.addChild(container as never);
  return container;
}

/** Fills a layer with the pictures of the terrain that lies on a scene's canvas. */
export async function paintTerrain(
  into: TerrainLayer,
  scene: Scene.Implementation,
  terrain: Terrain,
): Promise<void> {
  const grid = hexGrid(scene);
  if (!grid) return;
  const pictures = terrainPictures(terrain).filter((hex) => isOnCanvas(scene, centreOf(grid, hex)));
  const paths = uniq(pictures.map(({ img }) => img));
  const textures = await Promise.all(paths.map((path) => foundry.canvas.loadTexture(path)));
  for (const { img, angle, size, ...hex } of into.destroyed ? [] : pictures) {
    const texture = textures[paths.indexOf(img)];
    if (!(texture instanceof PIXI.Texture)) continue;
    const width = size * Math.max(grid.sizeX, grid.sizeY);
    const mesh = new foundry.canvas.primary.PrimarySpriteMesh({ texture, name: hex.kind });
    Object.assign(mesh, centreOf(grid, hex), { angle, width, height: width });
    into.addChild(mesh).anchor.set(0.5);
  }
}

export async function drawTerrain(): Promise<void> {
  const scene = canvas.ready ? canvas.scene : null;
  const { drawn, plane } = sceneTerrain(scene);
  // Foundry destroys it along with a scene or a level that is left.
  if (drawn === shown && layer && !layer.destroyed) return;
  if (layer && !layer.destroyed) layer.destroy({ children: true });
  shown = drawn;
  layer = null;
  if (!scene || drawn.length === 0 || !isLevelInView(scene, plane)) return;
  layer = addTerrainLayer(scene, plane);
  await paintTerrain(layer, scene, drawn);
}
