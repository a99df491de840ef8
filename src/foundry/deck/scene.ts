// A layout of decks as the data of one Scene, with its tiles and walls inside it, so that making it is one write.
import { clamp } from "es-toolkit";
import { FEET_PER_SQUARE } from "../../rulesets/3e/views/deck/hull.ts";
import type { DeckLayout } from "../../rulesets/3e/views/deck/layout.ts";
import {
  boundsOf,
  LAYERS,
  middleOf,
  type Piece,
  pictureOf,
  type Point,
  type Rail,
} from "../../rulesets/3e/views/deck/pieces.ts";
import { asset } from "../../ui/assets.ts";
import { fittingScale, viewAround } from "../canvas/clear-view.ts";
import { sceneBackground, tilePlace } from "../compat.ts";
import { t } from "../i18n.ts";

type Embedded = Record<string, unknown> & { _id: string };
type SceneData = Record<string, unknown> & { tiles: Embedded[]; walls: Embedded[] };

/** The pixels along a square. */
const GRID = 100;

/** The fewest squares of stars around the ships, which leaves room for one that comes alongside later. */
const MARGIN = 12;

/** The starfield's width over its height. A scene of the same shape keeps the stars round. */
const SKY_SHAPE = 4 / 3;

/** In squares. The scene's corner is given in the layout's own terms. */
function sheetOf({ bounds }: DeckLayout): Point & { width: number; height: number } {
  const [across, down] = [bounds.width + 2 * MARGIN, bounds.height + 2 * MARGIN];
  const width = Math.max(across, Math.ceil(down * SKY_SHAPE));
  const height = Math.max(down, Math.ceil(across / SKY_SHAPE));
  const middle = middleOf(bounds);
  return { x: Math.floor(middle.x - width / 2), y: Math.floor(middle.y - height / 2), width, height };
}

/** A layout on a scene that exists has a `corner`, which is that scene's in the layout's own terms. */
export type SceneLayout = DeckLayout & { corner?: Point };

/** Moves a layout so that one of its points is at a pixel of the scene. */
export function pinned(layout: DeckLayout, point: Point, pixel: Point): SceneLayout {
  return { ...layout, corner: { x: point.x - pixel.x / GRID, y: point.y - pixel.y / GRID } };
}

/** A point of the layout in the scene's pixels. For a square, this is the `x` and `y` of a token on it. */
export function pixelsOf(layout: SceneLayout, { x, y }: Point): Point {
  const corner = layout.corner ?? sheetOf(layout);
  return { x: Math.round((x - corner.x) * GRID), y: Math.round((y - corner.y) * GRID) };
}

/** More than the pieces of any map, so that a deck that is added later sorts into the same layers. */
const LAYER_STEP = 10_000;

function tileOf(layout: SceneLayout, piece: Piece, index: number): Embedded {
  const { rotation = 0, flipX, flipY, tint = "#ffffff" } = piece;
  const from = pixelsOf(layout, piece);
  // Even sizes, so that the middle is a whole pixel too.
  const [width, height] = [piece.width, piece.height].map((side) => 2 * Math.round((side * GRID) / 2)) as [
    number,
    number,
  ];
  return {
    _id: foundry.utils.randomID(),
    texture: { src: pictureOf(piece), scaleX: flipX ? -1 : 1, scaleY: flipY ? -1 : 1, tint },
    ...tilePlace({ ...from, width, height }),
    rotation: (rotation + 360) % 360,
    sort: LAYERS.indexOf(piece.layer) * LAYER_STEP + index,
    locked: true,
  };
}

function wallOf(layout: SceneLayout, rail: Rail): Embedded {
  const c = rail.map((end) => pixelsOf(layout, end)).flatMap(({ x, y }) => [x, y]);
  // 0 is "none" and 20 "normal" in both generations, which keep these under different names.
  return { _id: foundry.utils.randomID(), c, move: 20, sight: 0, light: 0, sound: 0 };
}

export function furnishings(layout: SceneLayout): Pick<SceneData, "tiles" | "walls"> {
  return {
    tiles: layout.pieces.map((piece, index) => tileOf(layout, piece, index)),
    walls: layout.rails.map((rail) => wallOf(layout, rail)),
  };
}

/** At this scale a token is 32 pixels wide, and a ship of 120 feet just fits. */
const LEAST_SCALE = 0.32;

/** Frames the hulls. If that would make the people too small, it shows as much as it can around the planks. */
function openingView(layout: DeckLayout): object {
  const [bounds, [plank]] = [boundsOf(layout.decks, 1), layout.planks];
  const fitting = fittingScale(bounds.width * GRID, bounds.height * GRID);
  const middle = middleOf(fitting < LEAST_SCALE ? (plank ?? bounds) : bounds);
  return viewAround(pixelsOf(layout, middle), clamp(fitting, LEAST_SCALE, 0.8));
}

/** Vision is off, so that every player sees the whole deck at once, whatever their token's sight. */
export function deckScene(layout: DeckLayout, name: string): SceneData {
  const { width, height } = sheetOf(layout);
  return {
    name,
    width: width * GRID,
    height: height * GRID,
    ...sceneBackground(name, asset("starfield"), "#070b16"),
    active: false,
    padding: 0,
    tokenVision: false,
    initial: openingView(layout),
    grid: {
      type: CONST.GRID_TYPES.SQUARE,
      size: GRID,
      distance: FEET_PER_SQUARE,
      units: t("QuickStart.feet"),
      color: "#000000",
      alpha: 0.25,
    },
    ...furnishings(layout),
  };
}
