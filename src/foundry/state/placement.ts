// Between a token's pixels and degrees, and the engine's hexes and headings.
import { type Hex, type Position, turned } from "../../rules/hex.ts";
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

/** The token keeps its place within its hex, to an eighth, so that rounding to pixels never adds up. */
export function placementAt(
  token: TokenDocument.Implementation,
  position: Position,
): (Point & { rotation: number }) | null {
  const grid = hexGrid(token.parent);
  if (!grid) return null;
  const { x, y } = token._source;
  const centre = token.getCenterPoint({ x, y });
  const [from, to] = [centreOf(grid, hexUnder(grid, token, { x, y })), centreOf(grid, position)];
  const shift = (axis: "x" | "y", size: number): number =>
    to[axis] + (Math.round((8 * (centre[axis] - from[axis])) / size) * size) / 8 - centre[axis];
  return {
    x: Math.round(x + shift("x", grid.sizeX)),
    y: Math.round(y + shift("y", grid.sizeY)),
    rotation: rotationFor(token, position.heading),
  };
}
