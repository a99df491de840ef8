// The changes that carry everything else on a scene along with its ships, when they are shifted from the edge.
import { valueAt } from "../../engine/plain-data.ts";
import type { DocumentChange } from "../../referee/documents.ts";
import { type Hex, shifted } from "../../engine/hex.ts";
import type { Point } from "../../ui/map-layout.ts";
import { flagOf, withFlags } from "../host.ts";
import { centreOf, placementAt, positionOf } from "../store/placement.ts";

type HexGrid = foundry.grid.HexagonalGrid;

/** The fields in which a Region's shape, of any type, may hold its place. */
interface Shape extends Partial<Point> {
  points?: number[];
  origin?: Point | null;
  base?: Shape;
  offsets?: { i: number; j: number }[];
}

/** As much of a placed document's source as is read. Each type has only some of it. */
interface Placed extends Point {
  _id: string;
  width: number;
  height: number;
  c: number[];
  shapes: Shape[];
}

/** The types that have an `x` and a `y`, by their field in a scene. Only v13 has templates. */
const AT_A_POINT = {
  drawings: "Drawing",
  tiles: "Tile",
  lights: "AmbientLight",
  sounds: "AmbientSound",
  notes: "Note",
  templates: "MeasuredTemplate",
};

/** Moves points by a number of hexes, to the nearest `1 / steps` of a pixel. */
function mover(
  grid: HexGrid,
  by: Hex,
  steps: number,
): { point(from: Point): Point; list(from: number[]): number[] } {
  const [from, to] = [centreOf(grid, { q: 0, r: 0 }), centreOf(grid, by)];
  const along = (axis: keyof Point, place: number): number =>
    place + Math.round((to[axis] - from[axis]) * steps) / steps;
  // Rounded again, or the sum of two decimals would be stored with seventeen digits.
  const moved = (axis: keyof Point, place: number): number =>
    Math.round(along(axis, place) * 1000) / 1000 + 0;
  return {
    point: ({ x, y }) => ({ x: moved("x", x), y: moved("y", y) }),
    list: (places) => places.map((place, index) => moved(index % 2 ? "y" : "x", place)),
  };
}

function shiftedShape(grid: HexGrid, by: Hex, shape: Shape & { type?: string }): Shape {
  const { type, x, y, points, origin, base, offsets } = shape;
  // A shape keeps fractions of a pixel, so that it covers the same hexes, unless it is a token's outline.
  const move = mover(grid, by, type === "token" ? 1 : 1000);
  const space = (offset: { i: number; j: number }): { i: number; j: number } =>
    grid.getOffset(move.point(grid.getCenterPoint(offset)));
  return {
    ...shape,
    ...(x !== undefined && y !== undefined && move.point({ x, y })),
    ...(points && { points: move.list(points) }),
    ...(origin && { origin: move.point(origin) }),
    ...(base && { base: shiftedShape(grid, by, base) }),
    ...(offsets && { offsets: offsets.map(space) }),
  };
}

/** A tile that can cover the whole scene is a backdrop, and stays with the background. */
function isBackdrop({ dimensions }: Scene.Implementation, { width, height }: Placed): boolean {
  return width >= dimensions.sceneWidth && height >= dimensions.sceneHeight;
}

export function shiftScenery(scene: Scene.Implementation, grid: HexGrid, by: Hex): DocumentChange[] {
  const source = scene.toObject();
  const all = (key: string): Placed[] => (valueAt(source, [key]) ?? []) as Placed[];
  const uuid = (type: string, _id: string): string => `${scene.uuid}.${type}.${_id}`;
  const move = mover(grid, by, 1);
  const points = Object.entries(AT_A_POINT).flatMap(([key, type]) =>
    all(key)
      .filter((one) => type !== "Tile" || !isBackdrop(scene, one))
      .map(({ _id, x, y }) => ({ uuid: uuid(type, _id), before: { x, y }, after: move.point({ x, y }) })),
  );
  const walls = all("walls").map(({ _id, c }) => ({
    uuid: uuid("Wall", _id),
    before: { c },
    after: { c: move.list(c) },
  }));
  const regions = all("regions")
    // In v14 Foundry itself moves a Region that is attached to a token.
    .filter((region) => !valueAt(region, ["attachment", "token"]))
    .map(({ _id, shapes }) => ({
      uuid: uuid("Region", _id),
      before: { shapes },
      after: { shapes: shapes.map((shape) => shiftedShape(grid, by, shape)) },
    }));
  return [...points, ...walls, ...regions];
}

/** Foundry keeps a token on the canvas, so one that is carried off it waits at the edge, as a ship's does. */
export function shiftTokens(tokens: readonly TokenDocument.Implementation[], by: Hex): DocumentChange[] {
  return tokens.flatMap((token) => {
    const position = positionOf(token);
    const placement = position && placementAt(token, shifted(position, by));
    if (!placement) return [];
    const { x, y, flags } = placement;
    const offMap = flags && withFlags({ offMap: flagOf(token, "offMap") ?? null });
    return {
      uuid: token.uuid,
      before: structuredClone({ x: token._source.x, y: token._source.y, ...offMap }),
      after: { x, y, ...(flags && { flags }) },
    };
  });
}
