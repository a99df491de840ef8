import type { Hex } from "../../engine/hex.ts";
import type { Point } from "../../ui/map-layout.ts";

/** From a hex's centre to a corner, in the map's units. The shapes in `practice/page.hbs` are drawn to this size. */
export const RADIUS = 60;
/** From one hex's centre to the next. */
export const HEX = Math.sqrt(3) * RADIUS;
const MARGIN = 2 * RADIUS;
const LEAST_MARGIN = 1.5 * RADIUS;
const SMALLEST_FRAME = 11 * RADIUS;

export type { Point };

export interface Frame extends Point {
  width: number;
  height: number;
}

export function centreOf({ q, r }: Hex): Point {
  return { x: 1.5 * RADIUS * q, y: Math.sqrt(3) * RADIUS * (r + q / 2) };
}

function span(values: number[]): [start: number, length: number] {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  const length = Math.max(SMALLEST_FRAME, most - least + 2 * MARGIN);
  return [(least + most - length) / 2, length];
}

/** A frame around some hexes. The last one is kept while it will do, so that the map does not jump at every step. */
export function frameAround(hexes: readonly Hex[], last: Frame | null): Frame {
  const points = (hexes.length > 0 ? hexes : [{ q: 0, r: 0 }]).map(centreOf);
  const [x, width] = span(points.map((point) => point.x));
  const [y, height] = span(points.map((point) => point.y));
  const holds = (frame: Frame): boolean =>
    points.every(
      (point) =>
        Math.abs(point.x - frame.x - frame.width / 2) <= frame.width / 2 - LEAST_MARGIN &&
        Math.abs(point.y - frame.y - frame.height / 2) <= frame.height / 2 - LEAST_MARGIN,
    );
  return last && holds(last) && last.width * last.height < 2 * width * height
    ? last
    : { x, y, width, height };
}
