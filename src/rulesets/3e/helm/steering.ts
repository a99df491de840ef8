import type { CommandOf } from "../../../engine/command.ts";
import { overridable, record } from "../../../engine/context.ts";
import { isRefusal, orRefuse, type Refusal, refusal } from "../../../engine/refusal.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { isWaylaid, readiedAgainst } from "../boarding/readied.ts";
import { distance } from "../hexes/hex.ts";
import { type ShipInBattle, shipNamed } from "../lookup.ts";
import { outRefusal, postRefusal, turnRefusal } from "../permissions.ts";
import type { ShipCommandContext, ShipContext } from "../ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { cheapestCourses, type Course } from "./courses.ts";
import { adriftRefusal, handlingOf, isInPursuit } from "./handling.ts";
import {
  afterStep,
  coastingSteps,
  type Handling,
  intendedStep,
  type Move,
  NO_MOVE,
  pointRange,
  type Step,
  stepFault,
  type Underway,
  wayOf,
} from "./movement.ts";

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
  const pursuit = isInPursuit(context.battle, ship) ? refusal("inPursuit", { ship: ship.name }) : null;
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

/** What the movement rules have against a step, whether or not they are enforced. */
export function stepRefusal(context: ShipContext, ship: Ship, step: Step): Refusal | null {
  const now = underway(context, ship);
  if (isRefusal(now)) return now;
  if (!isUnderWay(context.battle)) return null;
  return (
    ownMoveRefusal(context, ship) ?? faultRefusal(ship, handlingOf(context.battle, ship), now.move, step)
  );
}

/** The cheapest course to each hex that the ship can still reach this turn. */
export function coursesOpen(context: ShipContext, ship: Ship): Course[] {
  const now = underway(context, ship);
  if (isRefusal(now) || ownMoveRefusal(context, ship)) return [];
  return cheapestCourses(handlingOf(context.battle, ship), now);
}

/** A broken movement rule is refused, noted or ignored, as the GM has chosen. */
function enforce(context: ShipCommandContext, ship: Ship, breach: Refusal | null): void {
  const { movement } = context.battle.options;
  if (movement === "enforce") orRefuse(overridable(context, breach));
  else if (movement === "warn" && breach) record(context, "warning", ship, { refusal: breach });
}

function arrive({ battle }: ShipContext, ship: Ship, { position, move }: Underway): void {
  ship.position = { ...position };
  if (ship.slot) ship.slot.fouled = null;
  if (ship.slot && battle.order.active === ship.id) ship.slot.turn.move = { ...move };
}

/** Follows a course hex by hex, and gives the steps taken: fewer if a readied action stops it on the way. */
export function follow(context: ShipCommandContext, ship: Ship, steps: readonly Step[]): Step[] {
  const handling = handlingOf(context.battle, ship);
  const readied = readiedAgainst(context, ship);
  for (const [index, step] of steps.entries()) {
    arrive(context, ship, afterStep(handling, orRefuse(underway(context, ship)), step));
    if (isWaylaid(context, ship, readied, index < steps.length - 1)) return steps.slice(0, index + 1);
  }
  return [...steps];
}

export function steer(context: ShipCommandContext, command: CommandOf<"steer">): void {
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
    const step = intendedStep(handling, now.move, wanted);
    arrive(context, ship, afterStep(handling, now, step));
    if (isWaylaid(context, ship, readied, steps.push(step) < command.steps.length)) break;
  }
  record(context, "steered", ship, { steps });
}

/** Takes the cheapest legal course to a hex. Where the rules are not enforced, there always is one. */
export function sail(context: ShipCommandContext, command: CommandOf<"sail">): void {
  const ship = shipNamed(context, command.ship);
  orRefuse(postRefusal(context, ship, "helm"));
  const { position, move } = orRefuse(underway(context, ship));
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
}

/** A ram that strikes home or a grapple: the ship ends its move with no speed. */
export function halt({ battle }: ShipContext, ship: Ship): void {
  ship.speed = 0;
  if (ship.slot && battle.order.active === ship.id)
    Object.assign(ship.slot.turn.move, { spent: 0, over: true });
}

/** Coasts as far as the first readied action that the ship comes within reach of. True if there is one. */
export function coastsIntoAmbush(context: ShipCommandContext, ship: ShipInBattle): boolean {
  const { battle } = context;
  const readied = readiedAgainst(context, ship);
  const now = underway(context, ship);
  if (readied.length === 0 || isRefusal(now) || ownMoveRefusal(context, ship)) return false;
  const handling = handlingOf(battle, ship);
  const steps = battle.options.movement === "off" ? [] : coastingSteps(handling, now.move);
  let end = now;
  for (const step of steps) {
    end = afterStep(handling, end, step);
    if (!isWaylaid(context, ship, readied, true, end.position)) continue;
    arrive(context, ship, end);
    return true;
  }
  return false;
}

/** At the end of its turn a ship coasts for what it still owes, and what it has spent becomes its speed. */
export function finishMove(context: ShipCommandContext, ship: ShipInBattle): void {
  const { battle } = context;
  if (isInPursuit(battle, ship)) return;
  const handling = handlingOf(battle, ship);
  if (handling.rating === 0) ship.speed = 0;
  const now = underway(context, ship);
  if (isRefusal(now) || handling.rating === 0) return;
  if (battle.options.movement === "off" && !now.move.begun) return;

  const steps = battle.options.movement === "off" ? [] : coastingSteps(handling, now.move);
  const end = steps.reduce((before, step) => afterStep(handling, before, step), now);
  if (steps.length > 0) {
    arrive(context, ship, end);
    record(context, "coasted", ship, { hexes: steps.length });
  }
  const { spent } = end.move;
  const { min, max } = BOUNDS.speed;
  ship.speed = spent && Math.max(min, Math.min(max, spent * wayOf(handling, end.move)));
}
