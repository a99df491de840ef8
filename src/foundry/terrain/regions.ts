// Reads a scene's Regions as terrain.
import { same, valueAt } from "../../engine/plain-data.ts";
import { type Refusal, refusal } from "../../engine/refusal.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { Fields } from "../../engine/state/fields.ts";
import { type Terrain, TERRAIN_KINDS, TERRAIN_LIMITS } from "../../engine/state/terrain.ts";
import type { Hex } from "../../engine/hex.ts";
import { onLevel, type Plane, planeOf, spansPlane } from "../compat.ts";
import { TERRAIN_FIELDS } from "../data/documents.ts";
import { modelOf, storedOf } from "../data/models.ts";
import { flagOf, hasType, host } from "../host.ts";
import { t } from "../i18n.ts";
import { isShip } from "../store/actors.ts";
import { hexGrid } from "../store/placement.ts";

type Region = RegionDocument.Implementation;

/** Our type of Region behaviour. */
export const TERRAIN_TYPE = "terrain";

export interface SceneTerrain {
  terrain: Terrain;
  /** The part of it that wants our pictures. */
  drawn: Terrain;
  /** The level and height at which the ships lie, and at which the Regions were read. */
  plane: Plane;
  /** Set where there is too much to read. No command is carried out on the scene until there is less. */
  refusal: Refusal | null;
}

const NO_TERRAIN: SceneTerrain = { terrain: [], drawn: [], plane: { elevation: 0 }, refusal: null };

/** A Region whose bounds span more hexes than this is too large, however few of them it holds. */
const MOST_SEARCHED = 100 * TERRAIN_LIMITS.hexes;

/** The hexes whose centres pass a test, within some bounds. It stops once past the limit of terrain. */
export function hexesWhere(
  scene: Scene.Implementation,
  bounds: PIXI.Rectangle,
  holds: (centre: { x: number; y: number }) => boolean,
): Hex[] {
  const grid = hexGrid(scene);
  const hexes: Hex[] = [];
  if (!grid) return hexes;
  const first = grid.getOffset({ x: bounds.left, y: bounds.top });
  const last = grid.getOffset({ x: bounds.right, y: bounds.bottom });
  for (let i = first.i - 1; i <= last.i + 1 && hexes.length <= TERRAIN_LIMITS.hexes; i++) {
    for (let j = first.j - 1; j <= last.j + 1; j++) {
      const centre = grid.getCenterPoint({ i, j });
      if (!holds(centre)) continue;
      const { q, r } = grid.getCube(centre);
      hexes.push({ q: q + 0, r: r + 0 });
    }
  }
  return hexes;
}

/** Null if it is too large to search. Hexes beyond the canvas count, since terrain is shifted there with the ships. */
function hexesOf(scene: Scene.Implementation, { bounds, polygonTree }: Region): Hex[] | null {
  if (bounds.width * bounds.height > MOST_SEARCHED * scene.grid.size ** 2) return null;
  // A snapped outline runs through centres. Testing just beside them keeps rounding from deciding those.
  const hexes = hexesWhere(scene, bounds, ({ x, y }) => polygonTree.testPoint({ x: x + 0.13, y: y + 0.07 }));
  // Sorted, so that a Region that is shifted lists its hexes in the same order.
  return hexes.sort((a, b) => a.q - b.q || a.r - b.r);
}

/** In v14 a Region can be hidden, which turns its behaviours off. */
function behavioursOf(region: Region, plane: Plane): Fields<typeof TERRAIN_FIELDS>[] {
  if (valueAt(region._source, ["hidden"]) || !spansPlane(region, plane)) return [];
  return region.behaviors
    .filter((behaviour) => hasType(behaviour, TERRAIN_TYPE) && !behaviour.disabled)
    .map((behaviour) => storedOf<Fields<typeof TERRAIN_FIELDS>>(behaviour));
}

/** The rules know no height, so a battle has one plane: where most of the scene's ships lie. */
function planeOfShips(scene: Scene.Implementation): Plane {
  const counts = new Map<string, number>();
  let best = { plane: onLevel(scene), ships: 0 };
  for (const plane of scene.tokens.filter(({ actor }) => isShip(actor)).map(planeOf)) {
    const key = `${plane.level} ${plane.elevation}`;
    const ships = (counts.get(key) ?? 0) + 1;
    counts.set(key, ships);
    if (ships > best.ships) best = { plane, ships };
  }
  return best.plane;
}

const knownHexes = new WeakMap<Region, Hex[] | null>();
const knownTerrain = new WeakMap<Scene.Implementation, SceneTerrain>();

function read(scene: Scene.Implementation, plane: Plane): SceneTerrain {
  const patches = [];
  let count = 0;
  for (const region of scene.regions) {
    for (const { kind, art } of behavioursOf(region, plane)) {
      const hexes = knownHexes.get(region) ?? hexesOf(scene, region);
      knownHexes.set(region, hexes);
      count += hexes?.length ?? Infinity;
      if (count > TERRAIN_LIMITS.hexes) {
        const values = { name: region.name, most: TERRAIN_LIMITS.hexes };
        return { ...NO_TERRAIN, plane, refusal: refusal("Terrain.regionTooLarge", values) };
      }
      if (hexes?.length) patches.push({ art, patch: { kind, hexes } });
    }
  }
  return {
    terrain: patches.map(({ patch }) => patch),
    drawn: patches.flatMap(({ art, patch }) => (art ? patch : [])),
    plane,
    refusal: null,
  };
}

/** A hex counts if its centre is in the Region. It is worked out when first asked for after a change. */
export function sceneTerrain(scene: Scene.Implementation | null): SceneTerrain {
  if (!scene) return NO_TERRAIN;
  const known = knownTerrain.get(scene);
  const plane = planeOfShips(scene);
  const terrain = known && same(known.plane, plane) ? known : read(scene, plane);
  knownTerrain.set(scene, terrain);
  return terrain;
}

/** Why these rules cannot be played on a scene, if they use a map and it has too much terrain. */
export function terrainRefusal(scene: Scene.Implementation | null, { hexFeet }: Ruleset): Refusal | null {
  return hexFeet === null ? null : sceneTerrain(scene).refusal;
}

/** Has the scene read again when it is next asked for, with the hexes of these Regions. */
export function forgetTerrain(scene: Scene.Implementation, regions: readonly Region[]): void {
  knownTerrain.delete(scene);
  for (const region of regions) knownHexes.delete(region);
}

export function registerTerrain(): void {
  const type = host.typeName(TERRAIN_TYPE);
  const model = modelOf(TERRAIN_FIELDS, TERRAIN_TYPE, foundry.data.regionBehaviors.RegionBehaviorType);
  Object.assign(CONFIG.RegionBehavior.dataModels, { [type]: model });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [type]: "fa-solid fa-meteor" });
  // Foundry draws the behaviour's form, and translates a field's label but not its choices.
  Hooks.once("i18nInit", () => {
    const { choices } = (model as unknown as { schema: { fields: { kind: { choices: object } } } }).schema
      .fields.kind;
    for (const kind of TERRAIN_KINDS) Object.assign(choices, { [kind]: t(`Terrain.${kind}`) });
  });
}

/** The Regions of a scattered field. Those that the GM drew are no part of it. */
export function fieldOf(scene: Scene.Implementation): RegionDocument.Implementation[] {
  return scene.regions.filter((region) => flagOf(region, "field") === true);
}
