// Reads a scene's Regions as terrain.
import { valueAt } from "../../engine/plain-data.ts";
import { type Refusal, refusal } from "../../engine/refusal.ts";
import type { Fields } from "../../engine/state/fields.ts";
import { type Terrain, TERRAIN_LIMITS } from "../../engine/state/terrain.ts";
import type { Hex } from "../../rulesets/3e/hexes/hex.ts";
import { TERRAIN_FIELDS } from "../data/documents.ts";
import { modelOf, storedOf } from "../data/models.ts";
import { hasType, host } from "../host.ts";
import { warn } from "../i18n.ts";
import { hexGrid, isOnCanvas } from "../store/placement.ts";

type Region = RegionDocument.Implementation;

/** Our type of Region behaviour. */
export const TERRAIN_TYPE = "terrain";

export interface SceneTerrain {
  terrain: Terrain;
  /** The part of it that wants our pictures. */
  drawn: Terrain;
  /** Set where there is too much, and then none of it counts. */
  refusal: Refusal | null;
}

const NO_TERRAIN: SceneTerrain = { terrain: [], drawn: [], refusal: null };

/** The hexes of the scene whose centres pass a test, within some bounds. It stops once past the limit of terrain. */
export function hexesWhere(
  scene: Scene.Implementation,
  bounds: PIXI.Rectangle,
  holds: (centre: { x: number; y: number }) => boolean,
): Hex[] {
  const grid = hexGrid(scene);
  const hexes: Hex[] = [];
  if (!grid) return hexes;
  const { width, height } = scene.dimensions;
  const first = grid.getOffset({ x: Math.max(0, bounds.left), y: Math.max(0, bounds.top) });
  const last = grid.getOffset({ x: Math.min(width, bounds.right), y: Math.min(height, bounds.bottom) });
  for (let i = first.i - 1; i <= last.i + 1 && hexes.length <= TERRAIN_LIMITS.hexes; i++) {
    for (let j = first.j - 1; j <= last.j + 1; j++) {
      const centre = grid.getCenterPoint({ i, j });
      if (!isOnCanvas(scene, centre) || !holds(centre)) continue;
      const { q, r } = grid.getCube(centre);
      hexes.push({ q: q + 0, r: r + 0 });
    }
  }
  return hexes;
}

/** In v14 a Region can be hidden, which turns its behaviours off. */
function behavioursOf(region: Region): (Fields<typeof TERRAIN_FIELDS> & { region: Region })[] {
  if (valueAt(region._source, ["hidden"])) return [];
  return region.behaviors
    .filter((behaviour) => hasType(behaviour, TERRAIN_TYPE) && !behaviour.disabled)
    .map((behaviour) => ({ ...storedOf<Fields<typeof TERRAIN_FIELDS>>(behaviour), region }));
}

function read(scene: Scene.Implementation): SceneTerrain {
  const patches = [];
  let count = 0;
  for (const { kind, art, region } of scene.regions.contents.flatMap(behavioursOf)) {
    const hexes = hexesWhere(scene, region.bounds, (centre) => region.polygonTree.testPoint(centre));
    count += hexes.length;
    if (count > TERRAIN_LIMITS.hexes)
      return {
        ...NO_TERRAIN,
        refusal: refusal("Terrain.regionTooLarge", { name: region.name, most: TERRAIN_LIMITS.hexes }),
      };
    if (hexes.length > 0) patches.push({ art, patch: { kind, hexes } });
  }
  return {
    terrain: patches.map(({ patch }) => patch),
    drawn: patches.flatMap(({ art, patch }) => (art ? patch : [])),
    refusal: null,
  };
}

const known = new WeakMap<Scene.Implementation, SceneTerrain>();

/** A hex counts if its centre is in the Region. It is worked out once for each change to the scene. */
export function sceneTerrain(scene: Scene.Implementation | null): SceneTerrain {
  if (!scene) return NO_TERRAIN;
  if (!known.has(scene)) known.set(scene, read(scene));
  return known.get(scene) ?? NO_TERRAIN;
}

/** Tells the listener when a scene's terrain may have changed, and whoever changed it if there is now too much. */
export function watchTerrain(onChange: () => void): void {
  const changed = (scene: Scene.Implementation | null | undefined, userId: unknown): void => {
    if (!scene) return;
    known.delete(scene);
    if (userId === game.user.id) warn(sceneTerrain(scene).refusal);
    onChange();
  };
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Region`, (region: Region, ...rest: unknown[]) => changed(region.parent, rest.at(-1)));
    Hooks.on(`${verb}RegionBehavior`, ({ parent }: RegionBehavior.Implementation, ...rest: unknown[]) =>
      changed(parent?.parent, rest.at(-1)),
    );
  }
  Hooks.on("updateScene", (scene) => changed(scene, null));
}

export function registerTerrain(): void {
  const type = host.typeName(TERRAIN_TYPE);
  Object.assign(CONFIG.RegionBehavior.dataModels, {
    [type]: modelOf(TERRAIN_FIELDS, TERRAIN_TYPE, foundry.data.regionBehaviors.RegionBehaviorType),
  });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [type]: "fa-solid fa-meteor" });
}
