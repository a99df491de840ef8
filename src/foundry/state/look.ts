import { situationOf } from "../../battle/rulesets.ts";
import type { Ship } from "../../battle/state/ship.ts";
import type { Look } from "../../views/words.ts";
import { say } from "../words.ts";
import { tiltOf } from "./placement.ts";
import { readBattle, viewerFor } from "./read.ts";
import { type Stage, stageAround } from "./stage.ts";

export function viewedScene(): string | null {
  return game.scenes.viewed?.id ?? null;
}

/** A battle as this user sees it. */
export function lookAt(stage: Stage): Look {
  const situation = situationOf(readBattle(stage, game.user), viewerFor(game.user));
  return { ...situation, say, tilt: tiltOf(stage.scene) };
}

export interface Sighting {
  stage: Stage;
  look: Look;
  ship: Ship;
}

/** One ship among those around it. Null if it is not a ship of the world, such as one in a compendium. */
export function sight(shipId: string): Sighting | null {
  const stage = stageAround(shipId, viewedScene());
  const look = lookAt(stage);
  const ship = look.battle.ships[shipId];
  return ship ? { stage, look, ship } : null;
}
