// The pictures that a deck is put together from. `tools/deck-art` draws one file for each name.
import { asset } from "../../../../ui/assets.ts";

/** Measured in 5-foot squares. On a deck the bow is to the right, so port is at the top. */
export interface Point {
  x: number;
  y: number;
}

/** A rectangle, by its top left corner. A single square is named by that corner too. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** A straight stretch of rail, which stops movement and nothing else. */
export type Rail = [from: Point, to: Point];

/** How much wider than its square a gap in a rail is, at each side. A large token's middle runs along the square's edge. */
export const LEEWAY = 0.1;

/** From the bottom up. */
export const LAYERS = ["outboard", "side", "floor", "shade", "fitting", "crossing", "aloft"] as const;
export type Layer = (typeof LAYERS)[number];

/** One picture, stretched over a box, then mirrored, and then turned about its middle. */
export interface Piece extends Box {
  art: string;
  layer: Layer;
  /** Clockwise, in degrees. */
  rotation?: number;
  flipX?: boolean;
  flipY?: boolean;
  /** The colour that a grey picture is multiplied by, as `#rrggbb`. */
  tint?: string;
}

export function pictureOf({ art }: Piece): string {
  return asset(`deck/${art}`);
}

/** The red, green and blue of a tint, each from 0 to 255. */
export function channelsOf(tint: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(tint.slice(at, at + 2), 16));
}

export function tintOf(channels: number[]): string {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boxAround({ x, y }: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function squareAt({ x, y }: Point): Box {
  return { x, y, width: 1, height: 1 };
}

export function squaresOf({ x, y, width, height }: Box): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + Math.floor(index / height),
    y: y + (index % height),
  }));
}

/** A square as a key for a set. */
export function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}

export function moved<Thing extends Point>(thing: Thing, by: Point): Thing {
  return { ...thing, x: thing.x + by.x, y: thing.y + by.y };
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** The smallest box of whole squares that holds all of these, with a margin around them. */
export function boundsOf(boxes: readonly Box[], margin = 0): Box {
  const x = Math.floor(Math.min(...boxes.map((box) => box.x))) - margin;
  const y = Math.floor(Math.min(...boxes.map((box) => box.y))) - margin;
  return {
    x,
    y,
    width: Math.ceil(Math.max(...boxes.map((box) => box.x + box.width))) + margin - x,
    height: Math.ceil(Math.max(...boxes.map((box) => box.y + box.height))) + margin - y,
  };
}
