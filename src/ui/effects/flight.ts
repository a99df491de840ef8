// A missile's way from one vessel to another, and the trails, flashes and lines that many missiles share.
import {
  angleTo,
  type Brush,
  clamped,
  distanceTo,
  easedOut,
  ENERGY_INKS,
  INK,
  moved,
  noise,
  type Point,
  span,
  TURN,
} from "./brush.ts";
import type { Energy } from "./cue.ts";

/** A missile's clip goes on for this share of its flight after it arrives, while its trail fades or it flies past. */
export const AFTERGLOW = 0.8;

/** One moment of a missile's flight. */
export interface Flight {
  brush: Brush;
  from: Point;
  to: Point;
  /** 0 as it leaves, 1 as it arrives, and more in the afterglow. */
  flown: number;
  hit: boolean;
  energy: Energy;
  /** The width of a hex, or more where that would be too small to see. */
  unit: number;
  seed: number;
}

/** A point on the way, and `aside` units to the right of it. */
export function along({ from, to, unit }: Flight, share: number, aside = 0): Point {
  const angle = angleTo(from, to);
  return moved(moved(from, angle, share * distanceTo(from, to)), angle + TURN / 4, aside * unit);
}

export function headingOf({ from, to }: Flight): number {
  return angleTo(from, to);
}

/** 1 until it arrives, and 0 at the end of the afterglow. */
export function fading({ flown }: Flight): number {
  return clamped(1 - (flown - 1) / AFTERGLOW);
}

/** A missile that hits is gone at once. One that misses flies on, and fades. */
export function opacityOf(flight: Flight): number {
  if (flight.flown < 0) return 0;
  return flight.hit ? Number(flight.flown < 1) : fading(flight) ** 2;
}

/** Calls `draw` for the puffs left along the way, each with its age from 0 to 1. */
export function trail(
  flight: Flight,
  count: number,
  life: number,
  draw: (share: number, age: number, jitter: number) => void,
): void {
  for (let index = 0; index < count; index++) {
    const share = (index + 0.5) / count;
    const age = (flight.flown - share) / life;
    if (age >= 0 && age < 1) draw(share, age, noise(flight.seed, index) - 0.5);
  }
}

/** A line of light behind the missile, as long as this share of the way. */
export function tracer(flight: Flight, length: number, width: number, colour: number, aside = 0): void {
  const { brush, flown, hit, unit } = flight;
  const [tail, head] = [Math.max(0, flown - length), hit ? Math.min(1, flown) : flown];
  if (tail >= head) return;
  const ends = [along(flight, tail, aside * tail), along(flight, head, aside * head)] as const;
  span(brush, "streak", ends, width * unit, colour, 0.9 * fading(flight) ** 2);
}

export function muzzle(flight: Flight, size: number): void {
  const { brush, from, flown, unit, seed } = flight;
  const [angle, age, flash] = [headingOf(flight), flown / (1 + AFTERGLOW), clamped(1 - flown * 1.6)];
  const [core, body] = ENERGY_INKS[flight.energy];
  for (let index = 0; index < 5; index++) {
    const reach = size * unit * (0.1 + 0.5 * noise(seed, 50 + index)) * easedOut(age);
    const at = moved(from, angle + 1.4 * (noise(seed, 60 + index) - 0.5), reach);
    brush.put("smoke", at, size * unit * (0.25 + 0.4 * age), INK.smoke, 0.7 * (1 - age), index);
  }
  const mouth = moved(from, angle, 0.2 * size * unit);
  brush.put("glow", mouth, 0.7 * size * unit, body, flash, angle, 1.2 * size * unit);
  brush.put("star", mouth, 0.8 * size * unit, core, flash, angle);
}

/** Draws a line that bends, from the start as far as `reach`. */
export function strand(
  flight: Flight,
  reach: number,
  aside: (share: number) => number,
  draw: (ends: [Point, Point], share: number) => void,
): void {
  const pieces = 14;
  const point = (index: number): Point => along(flight, (reach * index) / pieces, aside(index / pieces));
  for (let index = 0; index < pieces; index++) draw([point(index), point(index + 1)], index / pieces);
}
