import type { Hex } from "../../engine/hex.ts";

/** From a hex's centre to a corner, in the map's units. The shapes in `practice/page.hbs` are drawn to this size. */
export const RADIUS = 60;
const MARGIN = 2 * RADIUS;
const LEAST_MARGIN = 1.5 * RADIUS;
const SMALLEST_FRAME = 11 * RADIUS;

export interface Point {
  x: number;
  y: number;
}

export interface Frame extends Point {
  width: number;
  height: number;
}

export function centreOf({ q, r }: Hex): Point {
  return { x: 1.5 * RADIUS * q, y: Math.sqrt(3) * RADIUS * (r + q / 2) };
}

/** Where one of several ships in a hex sits, and how much it shrinks to leave room for the rest. */
export function placeInHex(hex: Hex, index: number, count: number): Point & { scale: number } {
  const { x, y } = centreOf(hex);
  if (count === 1) return { x, y, scale: 1 };
  const angle = 2 * Math.PI * (index / count - 3 / 8);
  const reach = 0.52 * RADIUS;
  return {
    x: x + reach * Math.cos(angle),
    y: y + reach * Math.sin(angle),
    scale: Math.min(0.6, 1.6 / count),
  };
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
