// Draws the hex map, and moves its camera.
import type { Terrain } from "../../engine/state/terrain.ts";
import type { ShipViewContext } from "../../rulesets/3e/views/common/context.ts";
import { overlayFor, type Shade } from "../../rulesets/3e/views/overlay.ts";
import { terrainPictures } from "../../rulesets/3e/views/terrain.ts";
import { BOW, pixelAt, PLATE, RETICLE } from "../../ui/dom/map-shapes.ts";
import type { Bridge } from "../battle/bridge.ts";
import type { Table } from "../battle/table.ts";
import { part, redraw, render } from "../templates.ts";
import type { FleetRow } from "../views/fleet.ts";
import { t } from "../words.ts";
import { type Camera, fitted, panned, shows, type Size, zoomed } from "./camera.ts";
import { centreOf, type Frame, frameAround, type Point, RADIUS } from "./geometry.ts";
import { bindGestures } from "./gestures.ts";
import { noteTokens } from "./places.ts";
import { marksOf, type Placed, placedOf, tokensOf } from "./tokens.ts";

const ZOOM_STEP = 1.4;
/** Near enough to steer a ship. */
const STEERING_SCALE = 0.55;
const SHAPES = { bow: BOW, reticle: RETICLE, plate: PLATE };
/** Below this scale, the grid and the figures in the hexes are too small to read. */
const LEAST_DETAILED_SCALE = 0.2;

/** Around the ships in sight. The camera follows it until the player moves the map. */
let frame: Frame | null = null;
let moved: Camera | null = null;
let ownPlace: Point | null = null;
let drawnTerrain: Terrain | null = null;
let drawnOverlay = "";
let drawnPixel = 0;
let onMap: { table: Table; placed: Placed[]; reach: Shade[] } | null = null;
let afterMove = (): void => undefined;

function windowSize(): Size {
  const { clientWidth, clientHeight } = part("map");
  return { width: Math.max(1, clientWidth), height: Math.max(1, clientHeight) };
}

function camera(): Camera {
  return moved ?? fitted(frame ?? frameAround([], null), windowSize());
}

/** Under the player's hand the map moves at once. Otherwise it glides. */
function aimCamera(glides: boolean): void {
  const [{ x, y, scale }, { width, height }] = [camera(), windowSize()];
  const map = part("map");
  map.classList.toggle("glides", glides);
  map.classList.toggle("distant", scale < LEAST_DETAILED_SCALE);
  map.style.setProperty("--pixel", String(1 / scale));
  part("world").style.transform =
    `translate(${width / 2 - x * scale}px, ${height / 2 - y * scale}px) scale(${scale})`;
  const reach = (1.5 * Math.max(width, height)) / scale;
  const grid = { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
  for (const [name, value] of Object.entries(grid)) part("hexes").setAttribute(name, String(value));
  if (pixelAt(scale) !== drawnPixel) drawTokens();
  afterMove();
}

export function onMapMoved(listener: () => void): void {
  afterMove = listener;
}

function move(to: Camera | null, glides: boolean): void {
  moved = to;
  aimCamera(glides);
}

export function zoomMap(steps: number): void {
  move(zoomed(camera(), ZOOM_STEP ** steps, { x: 0, y: 0 }), true);
}

export function fitMap(): void {
  move(null, true);
}

/** Goes to the ship on show, near enough to steer it. */
export function findShip(): void {
  if (ownPlace) move({ ...ownPlace, scale: Math.max(camera().scale, STEERING_SCALE) }, true);
}

export function resetMap(): void {
  [frame, moved, ownPlace, onMap] = [null, null, null, null];
  part("tokens").replaceChildren();
}

export function listenToMap(click: (event: MouseEvent) => void): void {
  bindGestures(part("map"), {
    click,
    pan: (by) => move(panned(camera(), by), false),
    zoom: (factor, about) => move(zoomed(camera(), factor, about), false),
  });
  new ResizeObserver(() => aimCamera(false)).observe(part("map"));
}

function shadesOf({ shown, table }: Bridge, weaponId: string | null): Shade[] {
  const ship = shown?.context.battle.ships[shown.ship.id];
  return shown && ship && !table.verdict ? overlayFor(shown.context as ShipViewContext, ship, weaponId) : [];
}

/** Shades a weapon's arc and range bands, or with none named the hexes that the ship can reach. */
export function drawOverlay(bridge: Bridge, weaponId: string | null): void {
  drawShades(shadesOf(bridge, weaponId), weaponId === null);
}

function drawShades(all: readonly Shade[], reachable: boolean): void {
  const [view, size] = [camera(), windowSize()];
  // A long range covers thousands of hexes, of which only those in the window can be seen.
  const shades = all
    .map((shade) => ({ ...shade, ...centreOf(shade), reachable }))
    .filter((shade) => reachable || shows(view, size, shade, 1.2));
  const html = render("practice/overlay", { shades });
  if (html !== drawnOverlay) part("overlay").innerHTML = drawnOverlay = html;
}

function drawTerrain(terrain: Terrain): void {
  if (terrain === drawnTerrain) return;
  drawnTerrain = terrain;
  const pictures = terrainPictures(terrain).map((picture) => ({
    ...picture,
    ...centreOf(picture),
    half: RADIUS * picture.size,
    width: 2 * RADIUS * picture.size,
    name: t(`Practice.Terrain.${picture.kind}`),
  }));
  part("terrain").innerHTML = render("practice/terrain", { pictures });
}

/** Names keep their size on the screen, so a zoom lays the ships out again. */
function drawTokens(): void {
  if (!onMap || !frame) return;
  const { table, placed, reach } = onMap;
  drawnPixel = pixelAt(camera().scale);
  const { tokens, ropes } = tokensOf(placed, reach, drawnPixel, frame);
  // In a steady order, since a token that is moved in the page does not glide.
  const steady = tokens.toSorted((a, b) => Number(a.id > b.id) - Number(a.id < b.id));
  const view = { tokens: steady, ropes, pixel: drawnPixel, shapes: SHAPES, ...marksOf(table, tokens) };
  redraw(part("tokens"), render("practice/tokens", view));
  noteTokens(tokens);
}

export function drawMap(bridge: Bridge, fleet: readonly FleetRow[]): void {
  const { table } = bridge;
  const placed = placedOf(table, fleet);
  const reach = shadesOf(bridge, null);
  const isFirst = frame === null;
  frame = frameAround([...placed.map(({ position }) => position), ...reach], frame);
  const ship = placed.find((one) => one.shown);
  const own = ship ? centreOf(ship.position) : null;
  const hasMoved = own && (own.x !== ownPlace?.x || own.y !== ownPlace.y);
  ownPlace = own;
  if (moved && hasMoved && !shows(moved, windowSize(), own, 0.85)) moved = { ...moved, ...own };
  onMap = { table, placed, reach };
  drawTokens();
  aimCamera(!isFirst);
  drawTerrain(table.local.battle.terrain);
  drawShades(reach, true);
}
