import * as v from "valibot";
import { list } from "../../../engine/command.ts";
import { overridable, record } from "../../../engine/context.ts";
import { isRefusal, orRefuse, type Refusal, refusal } from "../../../engine/refusal.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { VesselId, whole } from "../../../engine/state/fields.ts";
import { outRefusal, postRefusal, turnRefusal } from "../crew/permissions.ts";
import { distance, neighbour } from "../../../engine/hex.ts";
import { shipNamed } from "../state/lookup.ts";
import { shipCommand, type ShipCommandContext, type ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { terrainOf } from "../terrain/terrain-map.ts";
import { bestCourses, type Course } from "./courses.ts";
import { adriftRefusal, handlingOf, isInPursuit } from "./handling.ts";
import { asteroidRefusal, noteRubble } from "./hazards.ts";
import {
  afterStep,
  type Handling,
  intendedStep,
  type Move,
  NO_MOVE,
  pointRange,
  type Step,
  stepFault,
  STEPS,
  type Underway,
  wayOf,
} from "./movement.ts";
import { isWaylaid, readiedAgainst } from "./readied.ts";

/** Outside a battle every move starts afresh. */
export function underway({ battle }: ShipContext, ship: Ship): Underway | Refusal {
  if (!ship.position) return refusal("noMap", { ship: ship.name });
  return { position: ship.position, move: isUnderWay(battle) && ship.slot ? ship.slot.turn.move : NO_MOVE };
}

/** The rules that stop a ship before any step is judged. */
export function underPowerRefusal(context: ShipContext, ship: Ship): Refusal | null {
  return outRefusal(ship) ?? turnRefusal(context, ship) ?? adriftRefusal(context.battle, ship);
}

/** A ship in a pursuit has no move of its own. */
export function ownMoveRefusal(context: ShipContext, ship: Ship): Refusal | null {
  const pursuit = isInPursuit(context, ship) ? refusal("inPursuit", { ship: ship.name }) : null;
  return underPowerRefusal(context, ship) ?? pursuit;
}

function faultRefusal({ name }: Ship, handling: Handling, move: Move, step: Step): Refusal | null {
  const fault = stepFault(handling, move, intendedStep(handling, move, step));
  if (!fault) return null;
  const { least, most } = pointRange(handling, step === "astern" ? -1 : wayOf(handling, move));
  return refusal(fault, {
    ship: name,
    maneuverClass: handling.maneuverClass,
    least: Math.max(1, least),
    most,
  });
}

/** An asteroid is solid, however the movement rules are enforced. */
export function collisionRefusal(context: ShipContext, ship: Ship, step: Step): Refusal | null {
  const { position } = ship;
  if (!position || (step !== "ahead" && step !== "astern")) return null;
  return asteroidRefusal(
    context.battle,
    ship,
    neighbour(position, position.heading + (step === "ahead" ? 0 : 3)),
  );
}

/** What the movement rules have against a step, whether or not they are enforced. */
export function stepRefusal(context: ShipContext, ship: Ship, step: Step): Refusal | null {
  const now = underway(context, ship);
  if (isRefusal(now)) return now;
  if (!isUnderWay(context.battle)) return null;
  return (
    ownMoveRefusal(context, ship) ?? faultRefusal(ship, handlingOf(context.battle, ship), now.move, step)
  );
}

/** The best course to each hex that the ship can still reach this turn. */
export function coursesOpen(context: ShipContext, ship: Ship): Course[] {
  const now = underway(context, ship);
  if (isRefusal(now) || ownMoveRefusal(context, ship)) return [];
  return bestCourses(terrainOf(context.battle), handlingOf(context.battle, ship), now);
}

/** A broken movement rule is refused, noted or ignored, as the GM has chosen. */
function enforce(context: ShipCommandContext, ship: Ship, breach: Refusal | null): void {
  const { movement } = context.battle.options;
  if (movement === "enforce") orRefuse(overridable(context, breach));
  else if (movement === "warn" && breach) record(context, "warning", ship, { refusal: breach });
}

export function arrive({ battle }: ShipContext, ship: Ship, { position, move }: Underway): void {
  if (ship.position && distance(ship.position, position) > 0) noteRubble(battle, ship, position, move.spent);
  ship.position = { ...position };
  if (ship.slot) ship.slot.fouled = null;
  if (ship.slot && battle.order.active === ship.id) ship.slot.turn.move = { ...move };
}

/** Follows a course hex by hex, and gives the steps taken: fewer if a readied action stops it on the way. */
function follow(context: ShipCommandContext, ship: Ship, steps: readonly Step[]): Step[] {
  const handling = handlingOf(context.battle, ship);
  const readied = readiedAgainst(context, ship);
  for (const [index, step] of steps.entries()) {
    arrive(context, ship, afterStep(handling, orRefuse(underway(context, ship)), step));
    if (isWaylaid(context, ship, readied, index < steps.length - 1)) return steps.slice(0, index + 1);
  }
  return [...steps];
}

/** Follows the steps that lead to something else. If it is stopped short of that, the part that it sailed is recorded. */
export function followsWhole(context: ShipCommandContext, ship: Ship, steps: readonly Step[]): boolean {
  const taken = follow(context, ship, steps);
  if (taken.length < steps.length) record(context, "steered", ship, { steps: taken });
  return taken.length === steps.length;
}

export const steer = shipCommand(
  "steer",
  { ship: VesselId, steps: list(v.picklist(STEPS)) },
  (context, command) => {
    const ship = shipNamed(context, command.ship);
    orRefuse(postRefusal(context, ship, "helm"));
    const handling = handlingOf(context.battle, ship);
    const readied = readiedAgainst(context, ship);
    const held = ownMoveRefusal(context, ship);
    const steps: Step[] = [];
    for (const wanted of command.steps) {
      const now = orRefuse(underway(context, ship));
      if (isUnderWay(context.battle))
        enforce(context, ship, held ?? faultRefusal(ship, handling, now.move, wanted));
      orRefuse(overridable(context, collisionRefusal(context, ship, wanted)));
      const step = intendedStep(handling, now.move, wanted);
      arrive(context, ship, afterStep(handling, now, step));
      if (isWaylaid(context, ship, readied, steps.push(step) < command.steps.length)) break;
    }
    record(context, "steered", ship, { steps });
  },
  { isMove: true, addsUp: true },
);

/** Takes the best legal course to a hex. Where the rules are not enforced, there always is one. */
export const sail = shipCommand(
  "sail",
  { ship: VesselId, to: v.strictObject({ q: whole(BOUNDS.coordinate), r: whole(BOUNDS.coordinate) }) },
  (context, command) => {
    const ship = shipNamed(context, command.ship);
    orRefuse(postRefusal(context, ship, "helm"));
    const { position, move } = orRefuse(underway(context, ship));
    orRefuse(overridable(context, asteroidRefusal(context.battle, ship, command.to)));
    const course = coursesOpen(context, ship).find((open) => distance(open.position, command.to) === 0);
    const handling = handlingOf(context.battle, ship);
    if (!course && isUnderWay(context.battle)) {
      const points = Math.max(0, pointRange(handling, wayOf(handling, move)).most - move.spent);
      const values = { ship: ship.name, points, maneuverClass: handling.maneuverClass };
      enforce(
        context,
        ship,
        ownMoveRefusal(context, ship) ?? refusal(move.over ? "moveOver" : "noCourse", values),
      );
    }
    const spent = move.spent + distance(position, command.to);
    const placed = {
      position: { ...position, ...command.to },
      move: { ...move, spent, way: 1, turnsInHex: 0, begun: true },
    };
    if (!course) arrive(context, ship, placed);
    record(context, "steered", ship, { steps: follow(context, ship, course?.steps ?? []) });
  },
  { isMove: true },
);

/** A ram that strikes home or a grapple: the ship ends its move with no speed. */
export function halt({ battle }: ShipContext, ship: Ship): void {
  ship.speed = 0;
  if (ship.slot && battle.order.active === ship.id)
    Object.assign(ship.slot.turn.move, { spent: 0, over: true });
}
