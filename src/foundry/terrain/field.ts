import * as v from "valibot";
import { seededDice } from "../../engine/dice/seeded.ts";
import { refusal } from "../../engine/refusal.ts";
import { Id } from "../../engine/state/fields.ts";
import { type Terrain, TERRAIN_LIMITS, type TerrainKind } from "../../engine/state/terrain.ts";
import type { DocumentChange } from "../../referee/documents.ts";
import type { Plan } from "../../referee/ports.ts";
import { SeedSchema } from "../../forecast/options.ts";
import type { Hex } from "../../engine/hex.ts";
import { DENSITIES, FIELD_KINDS, scatterField } from "../../rulesets/3e/terrain/scatter.ts";
import { host, withFlags } from "../host.ts";
import { t } from "../i18n.ts";
import { operation } from "../referee/operation.ts";
import { isShip } from "../store/actors.ts";
import { alteration, creation, deletion, newUuid } from "../store/documents.ts";
import { centreOf, hexGrid, positionOf } from "../store/placement.ts";
import { fieldOf, hexesWhere, TERRAIN_TYPE } from "./regions.ts";

// Turns terrain into Regions, and scatters or removes a whole field of it.

const COLOURS: Record<TerrainKind, string> = {
  asteroid: "#b08d6a",
  rubble: "#d0b070",
  nebula: "#a070e0",
  "dead-magic": "#70d0b0",
};

/** One Region for each patch, marked as part of the scene's field. */
export function fieldRegions(
  scene: Scene.Implementation,
  grid: foundry.grid.HexagonalGrid,
  terrain: Terrain,
): DocumentChange[] {
  const outline = (hex: Hex): number[] =>
    grid.getVertices(centreOf(grid, hex)).flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);
  return terrain.map(({ kind, hexes }) =>
    creation(newUuid("Region", scene.uuid), {
      name: t(`Terrain.${kind}`),
      color: COLOURS[kind],
      shapes: hexes.map((hex) => ({ type: "polygon", points: outline(hex) })),
      behaviors: [{ name: t(`Terrain.${kind}`), type: host.typeName(TERRAIN_TYPE), system: { kind } }],
      ...withFlags({ field: true }),
    }),
  );
}

/** Puts some Regions, or none, in the place of the scene's field. */
function replacingField(scene: Scene.Implementation, regions: DocumentChange[], key: string): Plan {
  // Each change of field also sets this flag, so an earlier one cannot be undone from under it and leave two fields.
  const edition = alteration(scene, withFlags({ field: foundry.utils.randomID() }));
  return {
    scope: { combat: null, scene: scene.id, actors: [] },
    documents: [...regions, edition, ...fieldOf(scene).map(deletion)],
    notice: { key, values: { scene: scene.name } },
  };
}

export const REMOVE_FIELD = operation("removeField", { scene: Id }, (input) => {
  const scene = game.scenes.get(input.scene);
  return scene && fieldOf(scene).length > 0 ? replacingField(scene, [], "fieldRemoved") : null;
});

const SCATTER_FIELDS = {
  scene: Id,
  kind: v.picklist(FIELD_KINDS),
  density: v.picklist(DENSITIES),
  seed: SeedSchema,
};

export const SCATTER_FIELD = operation("scatterField", SCATTER_FIELDS, ({ scene: id, seed, ...terms }) => {
  const scene = game.scenes.get(id);
  const grid = hexGrid(scene);
  if (!scene || !grid) return refusal("Terrain.noMap");
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const sceneRect = new PIXI.Rectangle(sceneX, sceneY, sceneWidth, sceneHeight);
  const area = hexesWhere(scene, sceneRect, ({ x, y }) => sceneRect.contains(x, y));
  if (area.length > TERRAIN_LIMITS.hexes)
    return refusal("Terrain.sceneTooLarge", { name: scene.name, most: TERRAIN_LIMITS.hexes });
  const ships = scene.tokens.contents.flatMap((token) => (isShip(token.actor) && positionOf(token)) || []);
  const regions = fieldRegions(scene, grid, scatterField({ ...terms, area, ships }, seededDice(seed)));
  return replacingField(scene, regions, "fieldScattered");
});
