// Between a token's pixels and degrees, and the engine's hexes and headings.
import { distance, type Hex, type Position, turned } from "../../rules/hex.ts";
import { bowDegrees } from "../../views/summary.ts";
import { isShip } from "./actors.ts";

type HexGrid = foundry.grid.HexagonalGrid;
type Point = { x: number; y: number };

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
  return isShip(actor) ? actor.system.artRotation : 0;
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

/** Read from the source, since the document's own values are in between while the token glides. */
export function positionOf(token: TokenDocument.Implementation): Position | null {
  const grid = hexGrid(token.parent);
  const { x, y, rotation } = token._source;
  return grid && { ...hexUnder(grid, token, { x, y }), heading: headingAt(token, rotation) };
}

export function isOnCanvas(scene: Scene.Implementation, { x, y }: Point): boolean {
  const { width, height } = scene.dimensions;
  return x >= 0 && y >= 0 && x <= width && y <= height;
}

/** Foundry would stop a token dead on the canvas's edge, between hexes. This is the last hex before that. */
function lastHexToward(scene: Scene.Implementation, grid: HexGrid, from: Hex, to: Hex): Point {
  const [start, end] = [centreOf(grid, from), centreOf(grid, to)];
  const hexes = distance(from, to);
  for (let left = hexes; left > 0; left--) {
    const along = (axis: "x" | "y"): number => start[axis] + ((end[axis] - start[axis]) * left) / hexes;
    const centre = grid.getCenterPoint({ x: along("x"), y: along("y") });
    if (isOnCanvas(scene, centre)) return centre;
  }
  return start;
}

/** The token keeps its place within its hex, to an eighth, so that rounding to pixels never adds up. */
export function placementAt(
  token: TokenDocument.Implementation,
  position: Position,
): (Point & { rotation: number }) | null {
  const scene = token.parent;
  const grid = hexGrid(scene);
  if (!scene || !grid) return null;
  const { x, y } = token._source;
  const centre = token.getCenterPoint({ x, y });
  const hex = hexUnder(grid, token, { x, y });
  const [from, to] = [centreOf(grid, hex), lastHexToward(scene, grid, hex, position)];
  const within = (axis: "x" | "y", size: number): number =>
    to[axis] + (Math.round((8 * (centre[axis] - from[axis])) / size) * size) / 8;
  const topLeft = (at: Point): Point => ({
    x: Math.round(x + at.x - centre.x),
    y: Math.round(y + at.y - centre.y),
  });
  const kept = topLeft({ x: within("x", grid.sizeX), y: within("y", grid.sizeY) });
  // Near a hex's side, the nearest eighth may lie across it.
  const strayed = distance(hexUnder(grid, token, kept), grid.getCube(to)) > 0;
  return { ...(strayed ? topLeft(to) : kept), rotation: rotationFor(token, position.heading) };
}

/** Where a token that is sent to a position will be, which is short of it at the canvas's edge. */
export function landing(token: TokenDocument.Implementation, position: Position): Position {
  const [grid, place] = [hexGrid(token.parent), placementAt(token, position)];
  return grid && place ? { ...hexUnder(grid, token, place), heading: position.heading } : position;
}
