// What every effect is drawn with: a few white shapes, tinted and stretched, and outlined words.
import type { Energy } from "./cue.ts";

/** Shapes of light add to what is beneath them, and are drawn over the solid ones. A shape points along its x axis. */
export const LIGHT_SHAPES = ["glow", "streak", "ring", "star"] as const;
export const SOLID_SHAPES = ["smoke", "rock", "plank", "bolt", "bar", "hook", "fang", "crack"] as const;
export type Shape = (typeof LIGHT_SHAPES)[number] | (typeof SOLID_SHAPES)[number];

export function isLight(shape: Shape): boolean {
  return (LIGHT_SHAPES as readonly Shape[]).includes(shape);
}

export interface Point {
  x: number;
  y: number;
}

/** Where a vessel is drawn. Its bow points along `angle`, in radians clockwise from the x axis. */
export interface Place extends Point {
  angle: number;
  radius: number;
}

export interface Brush {
  /** Draws a shape centred on a point. It is `size` across, and as long unless `length` is given. */
  put(
    shape: Shape,
    at: Point,
    size: number,
    colour: number,
    alpha: number,
    angle?: number,
    length?: number,
  ): void;
  write(text: string, at: Point, size: number, colour: number, alpha: number): void;
}

/** Colours are never mixed, so that a renderer which keeps a tinted copy of each shape keeps few. */
export const INK = {
  white: 0xffffff,
  spark: 0xffd98a,
  smoke: 0x8d93a3,
  soot: 0x15110f,
  wood: 0xc08a4e,
  darkWood: 0x7a5230,
  stone: 0xcfc6b4,
  iron: 0x9aa5b5,
  rope: 0xecd6a0,
  flesh: 0xc0568c,
  wake: 0x84c5ff,
};

/** From the heart of a flame to its edge. */
export const ENERGY_INKS: Record<Energy, readonly [core: number, body: number, edge: number]> = {
  fire: [0xfff0b8, 0xff9a2e, 0xe8401c],
  cold: [0xf0fcff, 0x8fdcff, 0x3d7fe0],
  lightning: [0xffffff, 0xaecbff, 0x6a6cff],
  acid: [0xf4ffc4, 0xa4e832, 0x2f9e44],
  shadow: [0xd9c2ff, 0x8a4fd6, 0x43207a],
  light: [0xffffff, 0xffeaa0, 0xe0b040],
  arcane: [0xffe9ff, 0xe37bff, 0x7a4dff],
};

export const TURN = 2 * Math.PI;

/** A number from 0 up to 1 that looks random, and is the same in every frame. */
export function noise(seed: number, index: number): number {
  let bits = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(index + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

export function clamped(share: number): number {
  return Math.max(0, Math.min(1, share));
}

/** Fast at first, and coming to rest at 1. */
export function easedOut(share: number): number {
  return 1 - (1 - clamped(share)) ** 3;
}

export function moved({ x, y }: Point, angle: number, distance: number): Point {
  return { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function angleTo(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function distanceTo(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** Stretches a shape from one point to another. */
export function span(
  brush: Brush,
  shape: Shape,
  [from, to]: readonly [Point, Point],
  width: number,
  colour: number,
  alpha: number,
): void {
  brush.put(shape, between(from, to, 0.5), width, colour, alpha, angleTo(from, to), distanceTo(from, to));
}

/** Where on a vessel a blow with this seed lands. */
export function pointStruck(place: Place, seed: number): Point {
  return moved(place, TURN * noise(seed, 900), 0.4 * place.radius * noise(seed, 901));
}
