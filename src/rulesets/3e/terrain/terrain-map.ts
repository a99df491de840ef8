import { isDraft, original } from "immer";
import type { Battle } from "../../../engine/state/battle.ts";
import { type Terrain, TERRAIN_LIMITS, type TerrainKind } from "../../../engine/state/terrain.ts";
import type { Hex } from "../../../engine/hex.ts";

/** The kinds of terrain as the bits of a number, since a hex may hold several. Those that hinder a shot more are larger. */
export const TERRAIN_BITS = { rubble: 1, nebula: 2, asteroid: 4, "dead-magic": 8 } satisfies Record<
  TerrainKind,
  number
>;

/** A small whole number, which is the quickest key of a Map. It is unique within the limits of terrain. */
export function hexKey(q: number, r: number): number {
  return ((q & 0x7fff) << 15) | (r & 0x7fff);
}

/** Terrain by hex. */
export class TerrainMap {
  readonly #bits = new Map<number, number>();

  constructor(terrain: Terrain) {
    for (const { kind, hexes } of terrain)
      for (const { q, r } of hexes) this.#bits.set(hexKey(q, r), this.bitsAt(q, r) | TERRAIN_BITS[kind]);
  }

  get isEmpty(): boolean {
    return this.#bits.size === 0;
  }

  bitsAt(q: number, r: number): number {
    const within = Math.abs(q) <= TERRAIN_LIMITS.coordinate && Math.abs(r) <= TERRAIN_LIMITS.coordinate;
    return (within && this.#bits.get(hexKey(q, r))) || 0;
  }

  has(kind: TerrainKind, hex: Hex | null): boolean {
    return hex !== null && (this.bitsAt(hex.q, hex.r) & TERRAIN_BITS[kind]) !== 0;
  }
}

const maps = new WeakMap<Terrain, TerrainMap>();

/** Made once for each terrain, however many commands are played on it. */
export function terrainOf({ terrain }: Pick<Battle, "terrain">): TerrainMap {
  const stored = isDraft(terrain) ? original<Terrain>(terrain as never) : terrain;
  let map = maps.get(stored);
  if (!map) maps.set(stored, (map = new TerrainMap(stored)));
  return map;
}
