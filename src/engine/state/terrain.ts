import { sum } from "es-toolkit";
import * as v from "valibot";
import { valueAt } from "../plain-data.ts";
import { type Refusal, refusal } from "../refusal.ts";
import { choice, whole } from "./fields.ts";

// What lies in the hexes of a map, other than ships.

export const TERRAIN_KINDS = ["asteroid", "rubble", "nebula", "dead-magic"] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

export const TERRAIN_LIMITS = { hexes: 10_000, coordinate: 10_000 } as const;

const coordinate = whole({ min: -TERRAIN_LIMITS.coordinate, max: TERRAIN_LIMITS.coordinate, initial: 0 });

export const TerrainPatchSchema = v.strictObject({
  kind: choice("Terrain", TERRAIN_KINDS),
  hexes: v.array(v.strictObject({ q: coordinate, r: coordinate })),
});

/** Patches may overlap. No command changes them. */
export type Terrain = readonly v.InferOutput<typeof TerrainPatchSchema>[];

/** Counts the hexes of terrain that has not been checked, so that too much is refused before any is read. */
export function terrainSizeRefusal(terrain: unknown): Refusal | null {
  const sizes = Array.isArray(terrain)
    ? terrain.map((patch) => Number(valueAt(patch, ["hexes", "length"])) || 1)
    : [];
  const hexes = sum(sizes);
  return hexes > TERRAIN_LIMITS.hexes
    ? refusal("Terrain.tooMuch", { hexes, most: TERRAIN_LIMITS.hexes })
    : null;
}
