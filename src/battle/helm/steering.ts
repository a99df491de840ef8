import { cheapestCourses, type Course } from "../../rules/courses.ts";
import { distance } from "../../rules/hex.ts";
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
} from "../../rules/movement.ts";
import { BOUNDS } from "../state/bounds.ts";
import { outRefusal, postRefusal, turnRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { isWaylaid, readiedAgainst } from "../deck/waylaying.ts";
import { byTheRules, type Play, record, shipNamed, type Situation } from "../play.ts";
import { insist, isRefusal, type Refusal, refusal } from "../refusal.ts";
import { isUnderWay } from "../state/battle.ts";
import type { Ship } from "../state/ship.ts";
import type { Combatant } from "../turns/order.ts";
import { adriftRefusal, handlingOf, isInPursuit } from "./handling.ts";

/** Outside a battle every move starts afresh. */
export function underway({ battle }: Situation, ship: Ship): Underway | Refusal {
  if (!ship.position) return refusal("noMap", { ship: ship.name });
  return { position: ship.position, move: isUnderWay(battle) && ship.slot ? ship.slot.turn.move : NO_MOVE };
}

/** The rules that stop a ship before any step is judged. */
export function underPowerRefusal(situation: Situation, ship: Ship): Refusal | null {
  return outRefusal(ship) ?? turnRefusal(situation, ship) ?? adriftRefusal(situation.battle, ship);
}

/** A ship in a pursuit has no move of its own. */
export function ownMoveRefusal(situation: Situation, ship: Ship): Refusal | null {
  const pursuit = isInPursuit(situation.battle, ship) ? refusal("inPursuit", { ship: ship.name }) : null;
  return underPowerRefusal(situation, ship) ?? pursuit;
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
export function stepRefusal(situation: Situation, ship: Ship, step: Step): Refusal | null {
  const now = underway(situation, ship);
  if (isRefusal(now)) return now;
  if (!isUnderWay(situation.battle)) return null;
  return (
    ownMoveRefusal(situation, ship) ?? faultRefusal(ship, handlingOf(situation.battle, ship), now.move, step)
  );
}

/** The cheapest course to each hex that the ship can still reach this turn. */
export function coursesOpen(situation: Situation, ship: Ship): Course[] {
  const now = underway(situation, ship);
  if (isRefusal(now) || ownMoveRefusal(situation, ship)) return [];
  return cheapestCourses(handlingOf(situation.battle, ship), now);
}

/** A broken movement rule is refused, noted or ignored, as the GM has chosen. */
function enforce(play: Play, ship: Ship, breach: Refusal | null): void {
  const { movement } = play.battle.options;
  if (movement === "enforce") insist(byTheRules(play, breach));
  else if (movement === "warn" && breach) record(play, "warning", ship, { refusal: breach });
}

function arrive({ battle }: Situation, ship: Ship, { position, move }: Underway): void {
  ship.position = { ...position };
  if (ship.slot) ship.slot.fouled = null;
  if (ship.slot && battle.order.active === ship.id) ship.slot.turn.move = { ...move };
}

/** Follows a course hex by hex, and gives the steps taken: fewer if a readied action stops it on the way. */
export function follow(play: Play, ship: Ship, steps: readonly Step[]): Step[] {
  const handling = handlingOf(play.battle, ship);
  const readied = readiedAgainst(play, ship);
  for (const [index, step] of steps.entries()) {
    arrive(play, ship, afterStep(handling, insist(underway(play, ship)), step));
    if (isWaylaid(play, ship, readied, index < steps.length - 1)) return steps.slice(0, index + 1);
  }
  return [...steps];
}

export function steer(play: Play, command: CommandOf<"steer">): void {
  const ship = shipNamed(play, command.ship);
  insist(postRefusal(play, ship, "helm"));
  const handling = handlingOf(play.battle, ship);
  const readied = readiedAgainst(play, ship);
  const held = ownMoveRefusal(play, ship);
  const steps: Step[] = [];
  for (const wanted of command.steps) {
    const now = insist(underway(play, ship));
    if (isUnderWay(play.battle)) enforce(play, ship, held ?? faultRefusal(ship, handling, now.move, wanted));
    const step = intendedStep(handling, now.move, wanted);
    arrive(play, ship, afterStep(handling, now, step));
    if (isWaylaid(play, ship, readied, steps.push(step) < command.steps.length)) break;
  }
  record(play, "steered", ship, { steps });
}

/** Takes the cheapest legal course to a hex. Where the rules are not enforced, there always is one. */
export function sail(play: Play, command: CommandOf<"sail">): void {
  const ship = shipNamed(play, command.ship);
  insist(postRefusal(play, ship, "helm"));
  const { position, move } = insist(underway(play, ship));
  const course = coursesOpen(play, ship).find((open) => distance(open.position, command.to) === 0);
  const handling = handlingOf(play.battle, ship);
  if (!course && isUnderWay(play.battle)) {
    const points = Math.max(0, pointRange(handling, wayOf(handling, move)).most - move.spent);
    const values = { ship: ship.name, points, maneuverClass: handling.maneuverClass };
    enforce(play, ship, ownMoveRefusal(play, ship) ?? refusal(move.over ? "moveOver" : "noCourse", values));
  }
  const spent = move.spent + distance(position, command.to);
  const placed = {
    position: { ...position, ...command.to },
    move: { ...move, spent, way: 1, turnsInHex: 0, begun: true },
  };
  if (!course) arrive(play, ship, placed);
  record(play, "steered", ship, { steps: follow(play, ship, course?.steps ?? []) });
}

/** A ram that strikes home or a grapple: the ship ends its move with no speed. */
export function halt({ battle }: Situation, ship: Ship): void {
  ship.speed = 0;
  if (ship.slot && battle.order.active === ship.id)
    Object.assign(ship.slot.turn.move, { spent: 0, over: true });
}

/** Coasts as far as the first readied action that the ship comes within reach of. True if there is one. */
export function coastsIntoAmbush(play: Play, ship: Combatant): boolean {
  const { battle } = play;
  const readied = readiedAgainst(play, ship);
  const now = underway(play, ship);
  if (readied.length === 0 || isRefusal(now) || ownMoveRefusal(play, ship)) return false;
  const handling = handlingOf(battle, ship);
  const steps = battle.options.movement === "off" ? [] : coastingSteps(handling, now.move);
  let end = now;
  for (const step of steps) {
    end = afterStep(handling, end, step);
    if (!isWaylaid(play, ship, readied, true, end.position)) continue;
    arrive(play, ship, end);
    return true;
  }
  return false;
}

/** At the end of its turn a ship coasts for what it still owes, and what it has spent becomes its speed. */
export function finishMove(play: Play, ship: Combatant): void {
  const { battle } = play;
  if (isInPursuit(battle, ship)) return;
  const handling = handlingOf(battle, ship);
  if (handling.rating === 0) ship.speed = 0;
  const now = underway(play, ship);
  if (isRefusal(now) || handling.rating === 0) return;
  if (battle.options.movement === "off" && !now.move.begun) return;

  const steps = battle.options.movement === "off" ? [] : coastingSteps(handling, now.move);
  const end = steps.reduce((before, step) => afterStep(handling, before, step), now);
  if (steps.length > 0) {
    arrive(play, ship, end);
    record(play, "coasted", ship, { hexes: steps.length });
  }
  const { spent } = end.move;
  const { min, max } = BOUNDS.speed;
  ship.speed = spent && Math.max(min, Math.min(max, spent * wayOf(handling, end.move)));
}
