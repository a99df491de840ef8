// Makes a field of terrain by rolling dice.
import { choose, type Dice } from "../../../engine/dice/dice.ts";
import { type Terrain, TERRAIN_KINDS, type TerrainKind } from "../../../engine/state/terrain.ts";
import { type Hex, hexesWithin, neighbour, placedFrom, type Position } from "../../../engine/hex.ts";
import { hexKey } from "./terrain-map.ts";

export const FIELD_KINDS = ["asteroids", "rubble", "nebula", "dead-magic", "mixed"] as const;
export type FieldKind = (typeof FIELD_KINDS)[number];

export const DENSITIES = ["sparse", "middling", "dense"] as const;
export type Density = (typeof DENSITIES)[number];

const DENSITY_FACTOR: Record<Density, number> = { sparse: 0.5, middling: 1, dense: 1.7 };

/** The share of a middling field's hexes that each terrain takes. */
const SHARES: Record<FieldKind, Partial<Record<TerrainKind, number>>> = {
  asteroids: { asteroid: 0.08, rubble: 0.08 },
  rubble: { rubble: 0.2 },
  nebula: { nebula: 0.25 },
  "dead-magic": { "dead-magic": 0.1 },
  mixed: { asteroid: 0.05, rubble: 0.06, nebula: 0.1, "dead-magic": 0.02 },
};

/** The most hexes in one clump. No clump of rock can ring a hex, and none touches another, so nothing is walled in. */
const LARGEST: Record<TerrainKind, number> = { asteroid: 4, rubble: 7, nebula: 16, "dead-magic": 5 };

/** A ship has its own hex, those around it and this many ahead to itself. */
const CLEAR_AHEAD = 3;

export interface FieldRequest {
  kind: FieldKind;
  density: Density;
  /** The hexes that it may use. */
  area: readonly Hex[];
  ships: readonly Position[];
}

function keyOfHex({ q, r }: Hex): number {
  return hexKey(q, r);
}

function hexesKeptClear(ship: Position): Hex[] {
  const ahead = Array.from({ length: CLEAR_AHEAD }, (_, step) =>
    placedFrom(ship, { q: 0, r: step + 1, heading: 0 }),
  );
  return [...hexesWithin(ship, 1), ...ahead];
}

export function scatterField({ kind: field, density, area, ships }: FieldRequest, dice: Dice): Terrain {
  const free = new Set(area.map(keyOfHex));
  for (const hex of ships.flatMap(hexesKeptClear)) free.delete(keyOfHex(hex));
  return TERRAIN_KINDS.flatMap((kind) => {
    const wanted = Math.round(area.length * (SHARES[field][kind] ?? 0) * DENSITY_FACTOR[density]);
    const open = new Set(free);
    const hexes: Hex[] = [];
    for (let tries = 0; tries < 4 * wanted && hexes.length < wanted; tries++) {
      const clump: Hex[] = [];
      const size = Math.min(dice(LARGEST[kind], "choice"), wanted - hexes.length);
      for (
        let next = choose(area, dice), grown = 0;
        next && grown < 2 * size && clump.length < size;
        grown++
      ) {
        if (open.delete(keyOfHex(next))) clump.push({ q: next.q, r: next.r });
        const member = choose(clump, dice);
        next = member && neighbour(member, dice(6, "choice"));
      }
      for (const hex of clump) free.delete(keyOfHex(hex));
      if (kind === "asteroid")
        for (const hex of clump.flatMap((one) => hexesWithin(one, 1))) open.delete(keyOfHex(hex));
      hexes.push(...clump);
    }
    return hexes.length > 0 ? { kind, hexes } : [];
  });
}
