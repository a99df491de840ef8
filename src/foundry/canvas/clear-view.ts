// Frames things in the part of a laptop's screen that Foundry and the action bar leave clear.
import type { Point } from "../../ui/map-layout.ts";

/** That part's size, and how far its middle lies from the screen's. */
const CLEAR = { width: 860, height: 540, left: 110, up: 95 };

/** The scale at which so many of a scene's pixels just fit. */
export function fittingScale(width: number, height: number): number {
  return Math.min(CLEAR.width / width, CLEAR.height / height);
}

/** A scene's opening view, with this point in the middle of the clear part. */
export function viewAround({ x, y }: Point, scale: number): object {
  return { x: Math.round(x + CLEAR.left / scale), y: Math.round(y + CLEAR.up / scale), scale };
}
