// The end of a move: the ship is carried on for the points that it still owes, and meets what is in its way.
import { clamp } from "es-toolkit";
import { record } from "../../../engine/context.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { can, isWrecked, type ShipInBattle } from "../state/lookup.ts";
import type { ShipCommandContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { driftWay, isHelmDead, restoreHelm } from "../terrain/dead-magic.ts";
import { handlingOf, isInPursuit } from "./handling.ts";
import { asteroidRefusal, checkRubble, coastFrom, meetAsteroid } from "./hazards.ts";
import { afterStep, type Handling, pointsOwed, type Step, type Underway, wayOf } from "./movement.ts";
import { isWaylaid, readiedAgainst } from "./readied.ts";
import { arrive, ownMoveRefusal, underway } from "./steering.ts";

function carry(
  context: ShipCommandContext,
  ship: Ship,
  handling: Handling,
  from: Underway,
  steps: readonly Step[],
): Underway {
  let now = from;
  for (const step of steps) arrive(context, ship, (now = afterStep(handling, now, step)));
  return now;
}

function recordCoast(context: ShipCommandContext, ship: Ship, steps: readonly Step[]): void {
  record(context, "coasted", ship, { hexes: steps.length, ...(steps[0] === "astern" && { astern: true }) });
}

/** Coasts as far as the first readied action that the ship comes within reach of. True if there is one. */
export function coastsIntoAmbush(context: ShipCommandContext, ship: ShipInBattle): boolean {
  const { battle } = context;
  const readied = readiedAgainst(context, ship);
  const now = underway(context, ship);
  if (readied.length === 0 || isRefusal(now) || ownMoveRefusal(context, ship)) return false;
  const handling = handlingOf(battle, ship);
  const { steps } = coastFrom(battle, handling, now);
  let end = now;
  const last = steps.findIndex((step) =>
    isWaylaid(context, ship, readied, true, (end = afterStep(handling, end, step)).position),
  );
  carry(context, ship, handling, now, steps.slice(0, last + 1));
  if (last >= 0) recordCoast(context, ship, steps.slice(0, last + 1));
  return last >= 0;
}

/** With its helm dead, a ship goes one hex. */
function drift(context: ShipCommandContext, ship: ShipInBattle, now: Underway): void {
  const { battle } = context;
  const way = driftWay(battle, ship);
  const moving = ship.speed !== 0;
  const next = afterStep(handlingOf(battle, ship), now, way > 0 ? "ahead" : "astern");
  const held = !can(ship, "move");
  ship.speed = 0;
  if (held || now.move.begun) return;
  if (asteroidRefusal(battle, ship, next.position))
    return moving ? meetAsteroid(context, ship, 1) : undefined;
  arrive(context, ship, next);
  ship.speed = way;
  recordCoast(context, ship, [way > 0 ? "ahead" : "astern"]);
}

/** What it has spent becomes its speed. Gives the speed at which it was coasting into an asteroid, or 0. */
function coast(context: ShipCommandContext, ship: ShipInBattle): number {
  const { battle } = context;
  const handling = handlingOf(battle, ship);
  if (handling.rating === 0) ship.speed = 0;
  const now = underway(context, ship);
  if (isRefusal(now) || handling.rating === 0) return 0;
  if (battle.options.movement === "off" && !now.move.begun) return 0;
  const { steps, blocked } = coastFrom(battle, handling, now);
  const { move } = carry(context, ship, handling, now, steps);
  if (steps.length > 0) recordCoast(context, ship, steps);
  const { min, max } = BOUNDS.speed;
  ship.speed = move.spent && clamp(move.spent * wayOf(handling, move), min, max);
  return blocked ? move.spent + pointsOwed(handling, move) : 0;
}

export function finishMove(context: ShipCommandContext, ship: ShipInBattle): void {
  const dead = isHelmDead(ship);
  const now = underway(context, ship);
  const pursuing = isInPursuit(context, ship);
  if (dead && !pursuing && !isRefusal(now)) drift(context, ship, now);
  const crashing = dead || pursuing ? 0 : coast(context, ship);
  if (dead) restoreHelm(ship);
  checkRubble(context, ship, crashing || (ship.speed ?? 0));
  if (crashing > 0 && !isWrecked(ship)) meetAsteroid(context, ship, crashing);
}
