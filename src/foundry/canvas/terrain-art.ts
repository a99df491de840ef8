// Draws the hexes that count as terrain, so that what is seen is what the rules use.
import type { Terrain } from "../../engine/state/terrain.ts";
import { terrainPictures } from "../../rulesets/3e/views/terrain.ts";
import { centreOf, hexGrid } from "../store/placement.ts";
import { sceneTerrain } from "../terrain/regions.ts";

let layer: PIXI.Container | null = null;
let shown: Terrain | null = null;

/** It lies with the tiles, beneath the tokens. */
function newLayer(): PIXI.Container {
  const container = new foundry.canvas.primary.PrimaryCanvasContainer();
  return Object.assign(container, {
    name: "wildspace-terrain",
    sortLayer: foundry.canvas.groups.PrimaryCanvasGroup.SORT_LAYERS.TILES,
  });
}

export async function drawTerrain(): Promise<void> {
  const grid = canvas.ready ? hexGrid(canvas.scene) : null;
  const { drawn } = sceneTerrain(grid && canvas.scene);
  // Foundry destroys it along with a scene that is left.
  if (drawn === shown && !layer?.destroyed) return;
  if (layer && !layer.destroyed) layer.destroy({ children: true });
  shown = drawn;
  layer = null;
  if (!grid || drawn.length === 0) return;
  const own = (layer = newLayer());
  canvas.primary?.addChild(own as never);
  const pictures = terrainPictures(drawn);
  const paths = [...new Set(pictures.map(({ img }) => img))];
  const textures = await Promise.all(paths.map((path) => foundry.canvas.loadTexture(path)));
  for (const { img, angle, size, ...hex } of own.destroyed ? [] : pictures) {
    const texture = textures[paths.indexOf(img)];
    if (!(texture instanceof PIXI.Texture)) continue;
    const width = size * Math.max(grid.sizeX, grid.sizeY);
    const sprite = Object.assign(new PIXI.Sprite(texture), centreOf(grid, hex), {
      name: hex.kind,
      angle,
      width,
      height: width,
    });
    own.addChild(sprite).anchor.set(0.5);
  }
}
