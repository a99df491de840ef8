// The shape of a hull: a straight waist between two ends, and the pictures that cover it.
import { clamp, minBy, range } from "es-toolkit";
import type { Material } from "../../state/constants.ts";
import { channelsOf, type Piece, type Point, tintOf } from "./pieces.ts";

export const FEET_PER_SQUARE = 5;

/** In squares. A bigger ship is cut down to this, and a shorter one needs a square for each end and its waist. */
export const DECK_LIMITS = { shortest: 3, length: 120, beam: 40 };

export const END_SHAPES = ["point", "transom", "round", "flat"] as const;
export type EndShape = (typeof END_SHAPES)[number];

/** The beams for which hulls are drawn. Any other stretches the nearest, so that planks keep about their width. */
export const DRAWN_BEAMS = [1, 2, 4, 6, 10, 18, 34] as const;

/** The lengths for which a stretch of waist is drawn. */
export const WAIST_LENGTHS = [2, 8] as const;

/** How far a picture of a hull reaches beyond the line of its rail, in squares. */
export const HULL_MARGIN = 1;

export interface End {
  shape: EndShape;
  length: number;
}

export interface Hull {
  length: number;
  beam: number;
  bow: End;
  stern: End;
}

/** The length at which an end is drawn for a beam. */
export function drawnLength(shape: EndShape, beam: number): number {
  const lengths = {
    point: Math.min(1.45 * beam, 5 + 0.4 * beam),
    transom: Math.min(beam, 3 + 0.3 * beam),
    round: Math.min(0.7 * beam, 1 + 0.42 * beam),
    flat: 1,
  };
  return Math.max(1, Math.round(lengths[shape]));
}

function drawnBeam(beam: number): number {
  return minBy(DRAWN_BEAMS, (drawn) => Math.abs(Math.log(drawn / beam))) ?? beam;
}

/** The share of the beam that an end still has, from 0 at the waist to 1 at its tip. */
function fullness(shape: EndShape, beam: number, along: number): number {
  const circle = Math.sqrt(1 - along ** 2);
  const shares = {
    point: 1 - along ** 2.3,
    transom: 1 - 0.34 * along ** 2,
    round: circle,
    flat: 1 - Math.min(0.5, 1.6 / drawnBeam(beam)) * (1 - circle),
  };
  return shares[shape];
}

/** One side of an end, from the waist to the tip: `x` along it and `y` out from the keel. */
export function endCurve({ shape, length }: End, beam: number, steps: number): Point[] {
  return range(steps + 1).map((step) => {
    // The steps close up toward the tip, where the curve is tightest.
    const along = Math.sin(((step / steps) * Math.PI) / 2);
    return { x: along * length, y: (fullness(shape, beam, along) * beam) / 2 };
  });
}

/** The wanted shape, or a blunter one if the hull is too short to hold it. */
function endFor(wanted: EndShape, length: number, beam: number): End {
  const room = Math.max(1, Math.floor(length * 0.38));
  const natural = (shape: EndShape): number => drawnLength(shape, drawnBeam(beam));
  const shape = [wanted, "round" as const].find((one) => natural(one) * 0.6 <= room) ?? "flat";
  // A long, thin hull tapers for longer.
  const stretch = shape === "point" ? clamp(length / beam / 6, 1, 1.5) : 1;
  return { shape, length: Math.min(room, Math.round(natural(shape) * stretch)) };
}

export function shapeHull(length: number, beam: number, bow: EndShape, stern: EndShape): Hull {
  return { length, beam, bow: endFor(bow, length, beam), stern: endFor(stern, length, beam) };
}

/** Where the straight sides begin and end. */
export function waistOf({ length, bow, stern }: Hull): { from: number; to: number } {
  return { from: stern.length, to: length - bow.length };
}

/** How far the rail is from the keel line, at this distance from the stern. */
export function halfWidthAt(hull: Hull, x: number): number {
  const { from, to } = waistOf(hull);
  const [end, past] = x < from ? [hull.stern, from - x] : [hull.bow, Math.max(0, x - to)];
  return past > end.length ? 0 : (fullness(end.shape, hull.beam, past / end.length) * hull.beam) / 2;
}

const RAIL_STEPS = 6;

/** The line of the rail around each end, from the port side to the starboard. */
export function endOutlines(hull: Hull): Point[][] {
  const { from, to } = waistOf(hull);
  const around = (end: End, start: number, way: number): Point[] => {
    const curve = endCurve(end, hull.beam, RAIL_STEPS);
    const side = (sign: number): Point[] =>
      curve.map(({ x, y }) => ({ x: start + way * x, y: hull.beam / 2 + sign * y }));
    // An end that comes to a tip has that point once.
    const hasTip = curve.some(({ y }) => y === 0);
    return [...side(-1), ...side(1).reverse().slice(Number(hasTip))];
  };
  return [around(hull.stern, from, -1), around(hull.bow, to, 1)];
}

/** Neighbouring pictures overlap by this much, so that no stars show through the seam. */
const OVERLAP = 0.02;

/** The decks that take on some of the ship's colour. */
const GLAZED: Material[] = ["ceramic", "crystal", "metal"];

/** A colour at full brightness, and then halfway to white. */
function paled(colour: string): string {
  const channels = channelsOf(colour);
  const lift = 255 - Math.max(...channels);
  return tintOf(channels.map((channel) => (255 + channel + lift) / 2));
}

/** The deck in its material, and under it the same shapes again as the ship's painted sides. */
export function hullPieces(hull: Hull, material: Material, paint: string): Piece[] {
  const drawn = drawnBeam(hull.beam);
  const margin = (HULL_MARGIN * hull.beam) / drawn;
  const across = { y: -margin, height: hull.beam + 2 * margin };
  const { from, to } = waistOf(hull);
  const reach = ({ shape, length }: End): number => length * (1 + HULL_MARGIN / drawnLength(shape, drawn));
  const [short, long] = WAIST_LENGTHS;
  const stretch = to - from < 0.75 * long ? short : long;
  const count = Math.max(1, Math.round((to - from) / stretch));
  const each = (to - from) / count;
  const parts = [
    { art: hull.stern.shape, x: from - reach(hull.stern), width: reach(hull.stern), flipX: true },
    { art: hull.bow.shape, x: to, width: reach(hull.bow) },
    ...range(count).map((index) => ({
      art: `waist-${stretch}`,
      x: from + index * each - OVERLAP,
      width: each + 2 * OVERLAP,
    })),
  ];
  const glaze = GLAZED.includes(material) && { tint: paled(paint) };
  return parts.flatMap((part): Piece[] => [
    { ...part, ...across, art: `side/${drawn}-${part.art}`, layer: "side", tint: paint },
    { ...part, ...across, art: `${material}/${drawn}-${part.art}`, layer: "floor", ...glaze },
  ]);
}
