// The one ruling on what lies between two hexes, for the overlay, the buttons, the odds, shots and sightings.
import type { Modifier } from "../../../engine/dice/d20.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { distance, type Hex, neighbour } from "../../../engine/hex.ts";
import type { LineOfFire } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { TERRAIN_BITS, type TerrainMap, terrainOf } from "./terrain-map.ts";

export const CLEAR_LINE: LineOfFire = { blockedBy: null, cover: 0, haze: 0 };

const PER_HEX = 2;
const MOST_COVER = 4;
const MOST_NEBULA_HEXES = 2;

const { asteroid, nebula, rubble } = TERRAIN_BITS;
const SIDES = [0, 1, 2, 3, 4, 5, 0].map((heading) => neighbour({ q: 0, r: 0 }, heading));

/**
 * Gives the terrain of each hex that the line from centre to centre passes through, leaving out its ends.
 * Along an edge it gives the clearer side. Whole numbers keep it the same from either end and on any bearing.
 */
function forEachCrossed(map: TerrainMap, from: Hex, to: Hex, visit: (bits: number) => void): void {
  const q = to.q - from.q;
  const r = to.r - from.r;
  const toward = (side: Hex): number => q * side.r - r * side.q;
  const index = SIDES.findIndex((side, at) => toward(side) <= 0 && toward(SIDES[at + 1] ?? side) > 0);
  const first = SIDES[index];
  const second = SIDES[index + 1];
  if (!first || !second) return;
  // The far end is `along` steps by the first side and `across` by the second.
  const along = toward(second);
  const across = -toward(first);
  const length = along + across;
  const width = length + Math.max(along, across);
  const bitsAt = (ring: number, step: number): number =>
    map.bitsAt(
      from.q + (ring - step) * first.q + step * second.q,
      from.r + (ring - step) * first.r + step * second.r,
    ) &
    (asteroid | nebula | rubble);
  for (let ring = 1; ring < length; ring++) {
    const step = Math.floor((ring * across) / length);
    const offset = ring * across - step * length;
    if (along === across && offset > 0) visit(Math.min(bitsAt(ring, step), bitsAt(ring, step + 1)));
    if (3 * offset < width) visit(bitsAt(ring, step));
    if (3 * (length - offset) < width) visit(bitsAt(ring, step + 1));
  }
}

/** Nebula counts in the hexes at both ends, and rubble in the target's. */
export function lineOfFire(map: TerrainMap, from: Hex | null, to: Hex | null): LineOfFire {
  if (map.isEmpty || !from || !to) return CLEAR_LINE;
  let rocks = 0;
  let clouds = Number(map.has("nebula", to)) + Number(map.has("nebula", from) && distance(from, to) > 0);
  let debris = Number(map.has("rubble", to));
  forEachCrossed(map, from, to, (bits) => {
    if (bits & asteroid) rocks++;
    if (bits & nebula) clouds++;
    if (bits & rubble) debris++;
  });
  return {
    blockedBy: rocks > 0 ? "asteroid" : clouds > MOST_NEBULA_HEXES ? "nebula" : null,
    cover: Math.min(MOST_COVER, PER_HEX * debris),
    haze: 0 - PER_HEX * clouds,
  };
}

export function lineBetween(battle: Battle, ship: Ship, target: Ship): LineOfFire {
  return lineOfFire(terrainOf(battle), ship.position, target.position);
}

export function lineRefusal({ blockedBy }: LineOfFire, { name }: Ship): Refusal | null {
  return blockedBy && refusal(`lineBlocked.${blockedBy}`, { ship: name });
}

/** As the modifiers of a roll, and of a defence. */
export function hazeOf({ haze }: LineOfFire): Modifier[] {
  return haze === 0 ? [] : [{ label: "nebula", value: haze }];
}

export function coverOf({ cover }: LineOfFire): Modifier[] {
  return cover === 0 ? [] : [{ label: "cover", value: cover }];
}
