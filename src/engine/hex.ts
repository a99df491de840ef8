// The geometry of a hex map.

/** Axial coordinates, as Foundry's cube coordinates without `s`. */
export interface Hex {
  q: number;
  r: number;
}

/** A hex and one of its six sides, counted clockwise from 0, which is south on a flat-top map. */
export interface Position extends Hex {
  heading: number;
}

const NEIGHBOURS = [
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
  { q: 0, r: -1 },
  { q: 1, r: -1 },
  { q: 1, r: 0 },
] as const;

export function turned(heading: number, sidesClockwise: number): number {
  return (((heading + sidesClockwise) % 6) + 6) % 6;
}

export function neighbour(hex: Hex, heading: number): Hex {
  const { q, r } = NEIGHBOURS[turned(heading, 0)] ?? NEIGHBOURS[0];
  return { q: hex.q + q, r: hex.r + r };
}

export function distance(a: Hex, b: Hex): number {
  const q = a.q - b.q;
  const r = a.r - b.r;
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

export function hexesWithin(centre: Hex, radius: number): Hex[] {
  const hexes: Hex[] = [];
  for (let q = centre.q - radius; q <= centre.q + radius; q++) {
    for (let r = centre.r - radius; r <= centre.r + radius; r++) {
      if (distance(centre, { q, r }) <= radius) hexes.push({ q, r });
    }
  }
  return hexes;
}

/** Where a hex lies for a ship at the origin with heading 0. Whole numbers, so arcs are exact. */
export function seenFrom(from: Position, hex: Hex): Hex {
  let q = hex.q - from.q;
  let r = hex.r - from.r;
  for (let side = 0; side < from.heading; side++) {
    q += r;
    r -= q;
  }
  return { q, r };
}

/** The reverse of `seenFrom`: where on the map a position lies that a ship sees so. */
export function placedFrom(from: Position, seen: Position): Position {
  const { q, r } = seenFrom({ q: 0, r: 0, heading: turned(0, -from.heading) }, seen);
  return { q: from.q + q, r: from.r + r, heading: turned(from.heading, seen.heading) };
}

export function shifted<Place extends Hex>(place: Place, by: Hex): Place {
  return { ...place, q: place.q + by.q, r: place.r + by.r };
}

/** Clockwise from south, as Foundry turns a token. */
export function bowDegrees(heading: number, tilt: number): number {
  return (60 * heading + tilt + 360) % 360;
}
