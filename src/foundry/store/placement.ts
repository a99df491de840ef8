// Between a token's pixels and degrees, and the engine's hexes and headings.
import * as v from "valibot";
import { valueAt } from "../../engine/plain-data.ts";
import { bowDegrees, distance, type Hex, type Position, turned } from "../../engine/hex.ts";
import type { Point } from "../../ui/map-layout.ts";
import { flagOf, withFlags } from "../host.ts";
import { isShip } from "./actors.ts";

type HexGrid = foundry.grid.HexagonalGrid;

const Whole = v.pipe(v.number(), v.safeInteger());
const HexSchema = v.object({ q: Whole, r: Whole });

/**
 * The flag of a token whose ship is beyond the canvas's edge: the hex that the token stands in, and the ship's.
 * It counts only while the token is in that hex, so a copy of it that is pasted elsewhere is on the map.
 */
const OffMapFlag = v.object({ token: HexSchema, ship: HexSchema });

/** The part of a token's update that puts its ship in a position. */
interface Placement extends Point {
  rotation: number;
  flags?: object;
}

export function hexGrid(scene: Scene.Implementation | null | undefined): HexGrid | null {
  return scene?.grid instanceof foundry.grid.HexagonalGrid ? scene.grid : null;
}

/** Heading 0 is straight down on flat-top hexes, and 30° anticlockwise of that on pointy-top ones. */
export function tiltOf(scene: Scene.Implementation | null | undefined): number {
  return hexGrid(scene)?.columns === false ? -30 : 0;
}

export function centreOf(grid: HexGrid, { q, r }: Hex): Point {
  return grid.getCenterPoint({ q, r, s: -q - r });
}

/** A large token's centre may lie on an edge or a corner, so it is always nudged off the same way. */
export function hexUnder(grid: HexGrid, token: TokenDocument.Implementation, { x, y }: Point): Hex {
  const centre = token.getCenterPoint({ x, y });
  const nudge = grid.size * 0.07;
  const { q, r } = grid.getCube({ x: centre.x + nudge, y: centre.y + nudge });
  // Adding 0 turns -0 into 0, as JSON would.
  return { q: q + 0, r: r + 0 };
}

function artRotation({ actor }: TokenDocument.Implementation): number {
  return isShip(actor) ? Number(valueAt(actor._source, ["system", "artRotation"])) : 0;
}

/** Where the bow points, in degrees clockwise from south, for a token with this rotation. */
export function bowOf(token: TokenDocument.Implementation, rotation: number): number {
  return rotation + artRotation(token);
}

export function headingAt(token: TokenDocument.Implementation, rotation: number): number {
  return turned(Math.round((bowOf(token, rotation) - tiltOf(token.parent)) / 60), 0);
}

export function rotationFor(token: TokenDocument.Implementation, heading: number): number {
  return (bowDegrees(heading, tiltOf(token.parent)) - artRotation(token) + 360) % 360;
}

function offMapOf(token: TokenDocument.Implementation): v.InferOutput<typeof OffMapFlag> | null {
  const stored = flagOf(token, "offMap");
  return v.is(OffMapFlag, stored) ? stored : null;
}

/** Read from the source, since the document's own values are in between while the token glides. */
export function positionOf(token: TokenDocument.Implementation): Position | null {
  const grid = hexGrid(token.parent);
  if (!grid) return null;
  const { x, y, rotation } = token._source;
  const hex = hexUnder(grid, token, { x, y });
  const offMap = offMapOf(token);
  const { q, r } = offMap && distance(offMap.token, hex) === 0 ? offMap.ship : hex;
  return { q, r, heading: headingAt(token, rotation) };
}

/** How far a ship is from its token, which is 0 unless the ship is beyond the canvas's edge. */
export function hexesOffMap(token: TokenDocument.Implementation): number {
  const grid = hexGrid(token.parent);
  const position = offMapOf(token) && positionOf(token);
  return grid && position ? distance(position, hexUnder(grid, token, token._source)) : 0;
}

export function isOnCanvas(scene: Scene.Implementation, { x, y }: Point): boolean {
  const { width, height } = scene.dimensions;
  return x >= 0 && y >= 0 && x <= width && y <= height;
}

/** The hex itself, or else the nearest on the canvas. Foundry would stop a token at the edge, between hexes. */
function nearestOnCanvas(scene: Scene.Implementation, grid: HexGrid, hex: Hex): Hex {
  const centre = centreOf(grid, hex);
  if (isOnCanvas(scene, centre)) return hex;
  const { width, height } = scene.dimensions;
  const inset = (at: number, limit: number, size: number): number =>
    Math.max(size / 2 + 1, Math.min(at, limit - size / 2 - 1));
  const { q, r } = grid.getCube({
    x: inset(centre.x, width, grid.sizeX),
    y: inset(centre.y, height, grid.sizeY),
  });
  return { q: q + 0, r: r + 0 };
}

/** The top-left corner at which a token has this centre. A large token's centre is not that of its bounding box. */
export function cornerFor(token: TokenDocument.Implementation, centre: Point): Point {
  const offset = token.getCenterPoint({ x: 0, y: 0 });
  return { x: Math.round(centre.x - offset.x), y: Math.round(centre.y - offset.y) };
}

/** The token keeps its place within its hex, to an eighth, so that rounding to pixels never adds up. */
export function placementAt(token: TokenDocument.Implementation, position: Position): Placement | null {
  const scene = token.parent;
  const grid = hexGrid(scene);
  if (!scene || !grid) return null;
  const { x, y } = token._source;
  const centre = token.getCenterPoint({ x, y });
  const hex = nearestOnCanvas(scene, grid, position);
  const [from, to] = [centreOf(grid, hexUnder(grid, token, { x, y })), centreOf(grid, hex)];
  const within = (axis: "x" | "y", size: number): number =>
    to[axis] + (Math.round((8 * (centre[axis] - from[axis])) / size) * size) / 8;
  const kept = { x: within("x", grid.sizeX), y: within("y", grid.sizeY) };
  // Near a hex's side, the nearest eighth may lie across it, or off the canvas.
  const strayed =
    !isOnCanvas(scene, kept) || distance(hexUnder(grid, token, cornerFor(token, kept)), hex) > 0;
  const offMap = distance(hex, position) > 0 ? { token: hex, ship: { q: position.q, r: position.r } } : null;
  return {
    ...cornerFor(token, strayed ? to : kept),
    rotation: rotationFor(token, position.heading),
    ...((offMap || offMapOf(token)) && withFlags({ offMap })),
  };
}
