// Where the ships are drawn on the map, for the effects that are aimed at them or that sail them along a course.
import type { Battle } from "../../engine/state/battle.ts";
import { type Place, TURN } from "../../ui/effects/brush.ts";
import type { Stage } from "../../ui/effects/looks.ts";
import type { Arrivals } from "../../ui/effects/show.ts";
import { part } from "../templates.ts";
import { centreOf, HEX } from "./geometry.ts";
import type { Token } from "./tokens.ts";

/** Of a ship's picture, when it is alone in its hex. */
const SHIP_RADIUS = 43;

let resting = new Map<string, Place>();
let sailing: ReadonlyMap<string, Place> = new Map();

/** A token's degrees count from south, and a place's angle from east. */
function placeOf({ x, y, degrees, radius }: Token): Place {
  return { x, y, angle: ((degrees + 90) * TURN) / 360, radius };
}

function drawAt(id: string, { x, y, angle }: Place, isSailing: boolean): void {
  const [token, name] = ["token", "name"].map((kind) => document.getElementById(`${kind}-${id}`));
  for (const element of [token, name]) {
    element?.classList.toggle("sailing", isSailing);
    element?.style.setProperty("transform", `translate(${x}px, ${y}px)`);
  }
  // By whole turns, the angle is kept near the one at rest, or the ship would spin as it stopped.
  const turns = Math.round(((resting.get(id)?.angle ?? angle) - angle) / TURN);
  const degrees = 360 * (angle / TURN + turns) - 90;
  token?.querySelector<SVGElement>(".hull")?.style.setProperty("transform", `rotate(${degrees}deg)`);
}

/** Draws these ships away from their hexes, and puts back any others that were. */
export function showShipsAt(places: ReadonlyMap<string, Place>): void {
  for (const [id, place] of resting) {
    if (places.has(id) || sailing.has(id)) drawAt(id, places.get(id) ?? place, places.has(id));
  }
  sailing = places;
}

/** Notes where the map has just drawn the ships that the player can see. */
export function noteTokens(tokens: readonly Token[]): void {
  resting = new Map(tokens.map((token) => [token.id, placeOf(token)]));
  showShipsAt(sailing);
}

export function arrivalsIn({ ships }: Battle): Arrivals {
  const places = Object.values(ships).flatMap(({ id, position }) => {
    const angle = TURN * ((position?.heading ?? 0) / 6 + 1 / 4);
    return position ? [[id, { ...centreOf(position), angle, radius: SHIP_RADIUS }] as const] : [];
  });
  return { places: new Map(places), hex: HEX };
}

/** Whether the camera is on its way somewhere. */
export function isGliding(): boolean {
  return part("world").getAnimations().length > 0;
}

/** The map as it is on the screen at this instant. */
export function mapStage(): Omit<Stage, "brush"> & { toScreen: DOMMatrix } {
  const toScreen = DOMMatrix.fromMatrix(
    (part("world") as Element as SVGGElement).getScreenCTM() ?? undefined,
  );
  return {
    toScreen,
    hex: HEX,
    pixel: 1 / toScreen.a,
    placeOf: ({ ship }) => (resting.has(ship) ? (sailing.get(ship) ?? resting.get(ship) ?? null) : null),
  };
}
