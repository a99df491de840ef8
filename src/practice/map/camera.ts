import { clamp } from "es-toolkit";
import type { Frame, Point } from "./geometry.ts";

/** Pixels to one of the map's units. A frame is fitted at no more than `fitted`, and as far below `least` as it needs. */
const SCALE = { least: 0.03, fitted: 0.8, most: 2 };

export interface Size {
  width: number;
  height: number;
}

/** The point of the map at the middle of the window, and its magnification. */
export interface Camera extends Point {
  scale: number;
}

export function fitted(frame: Frame, window: Size): Camera {
  return {
    x: frame.x + frame.width / 2,
    y: frame.y + frame.height / 2,
    scale: Math.min(SCALE.fitted, window.width / frame.width, window.height / frame.height),
  };
}

/** Drags the map by some pixels. */
export function panned({ x, y, scale }: Camera, by: Point): Camera {
  return { x: x - by.x / scale, y: y - by.y / scale, scale };
}

/** What lies at `about`, in pixels from the middle of the window, stays there. */
export function zoomed(camera: Camera, factor: number, about: Point): Camera {
  const least = Math.min(SCALE.least, camera.scale);
  const scale = clamp(camera.scale * factor, least, SCALE.most);
  const shift = 1 / camera.scale - 1 / scale;
  return { x: camera.x + about.x * shift, y: camera.y + about.y * shift, scale };
}

/** Whether a point is in the window, when that is enlarged by a factor. */
export function shows({ x, y, scale }: Camera, window: Size, point: Point, factor: number): boolean {
  return (
    2 * Math.abs(point.x - x) * scale <= factor * window.width &&
    2 * Math.abs(point.y - y) * scale <= factor * window.height
  );
}
