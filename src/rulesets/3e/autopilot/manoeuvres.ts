// A turn on a hex map, for each thing that a captain may mean to do.
import { sumBy } from "es-toolkit";
import type { Commands } from "../../../engine/autopilot.ts";
import { areEnemies } from "../../../engine/state/vessel.ts";
import { hasSeen, searchRefusal } from "../crew/permissions.ts";
import type { Course } from "../helm/courses.ts";
import { ownMoveRefusal } from "../helm/steering.ts";
import { type Hex, placedFrom, type Position } from "../../../engine/hex.ts";
import { combatants, isOut } from "../state/lookup.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { lineOfFire } from "../terrain/line-of-fire.ts";
import { terrainOf } from "../terrain/terrain-map.ts";
import { board } from "./boarding.ts";
import { hexesBetween } from "./enemy-estimate.ts";
import { attackingMove, closingMove, fleeingMove, moveToward, worthFrom } from "./helm.ts";
import { fire, pursuit, ramming } from "./moves.ts";
import type { Plan } from "./plan.ts";
import type { ValuedWeapon } from "./weapon-value.ts";

function* steerAlong(ship: Ship, course: Course | null): Commands {
  if (course?.steps.length) yield { type: "steer", ship: ship.id, steps: course.steps };
}

/** Under rules with a pursuit, declares a flight or gives one up, as the plan has it. */
export function* declareFlight(context: ShipContext, ship: Ship, { aim }: Plan): Commands {
  const rules = context.rules.pursuit;
  if (!rules) return;
  if (aim === "flee" ? rules.chaseOf(ship) : rules.isFleeing(ship)) yield rules.breakOff(ship);
  const flight = aim === "flee" && rules.flee(context, ship);
  if (flight) yield flight;
}

function* flee(context: ShipContext, ship: Ship, from: Position, plan: Plan): Commands {
  yield* declareFlight(context, ship, plan);
  if (!ownMoveRefusal(context, ship))
    yield* steerAlong(
      ship,
      fleeingMove(
        context,
        ship,
        from,
        plan.targets.flatMap(({ position }) => position ?? []),
      ),
    );
}

/** An escort keeps within this many hexes of its charge. */
const ESCORT_HEXES = 2;

function* attack(
  context: ShipContext,
  ship: Ship,
  from: Position,
  plan: Plan,
  battery: ValuedWeapon[],
): Commands {
  const {
    aim,
    charge,
    targets: [target],
  } = plan;
  if (!target?.position) return;
  const boards = aim === "board";
  const rams = aim !== "escort" && (!plan.sparesHull || ship.ram === "grappling");
  const closing = rams
    ? (pursuit(context, ship, target) ?? ramming(context, ship, target, boards))
    : boards
      ? pursuit(context, ship, target)
      : null;
  if (closing?.type === "ram") yield* fire(context, ship, plan, battery);
  if (closing && !isOut(target)) return yield closing;
  if (ownMoveRefusal(context, ship)) return;
  const hex = target.position;
  const strayed =
    charge?.position &&
    Math.max(hexesBetween(ship, charge), hexesBetween(target, charge) - 2 * ESCORT_HEXES) > ESCORT_HEXES;
  const course = strayed
    ? closingMove(context, ship, from, charge)
    : boards
      ? closingMove(context, ship, from, target)
      : attackingMove(context, ship, from, target, battery);
  if (!course?.steps.length) return;
  const afterwards = placedFrom(from, course.position);
  const hides = lineOfFire(terrainOf(context.battle), afterwards, hex).blockedBy !== null;
  const betterNow = battery.filter(
    (piece) => piece.loaded && (hides || worthFrom(piece, from, hex) >= worthFrom(piece, afterwards, hex)),
  );
  yield* fire(context, ship, { targets: [target], sparesHull: plan.sparesHull }, betterNow);
  if (!ownMoveRefusal(context, ship)) yield* steerAlong(ship, course);
}

export function* fightOnMap(
  context: ShipContext,
  ship: Ship,
  from: Position,
  plan: Plan,
  battery: ValuedWeapon[],
): Commands {
  const {
    aim,
    targets: [target],
  } = plan;
  if (aim !== "flee") yield* declareFlight(context, ship, plan);
  if (aim === "flee") {
    yield* fire(context, ship, plan, battery);
    yield* flee(context, ship, from, plan);
  } else if (aim !== "hold") yield* attack(context, ship, from, plan, battery);
  yield* fire(context, ship, plan, battery);
  if (target && aim === "board") yield* board(context, ship, target);
}

/** With no enemy in sight, it looks again, and sails for its charge or for the middle of the battle. */
export function* searchForEnemy(context: ShipContext, ship: Ship, { aim, charge }: Plan): Commands {
  const { battle } = context;
  const unseen = combatants(battle).filter(
    (other) => areEnemies(ship, other) && !isOut(other) && !hasSeen(ship, other),
  );
  const searches = unseen.length > 0 && !searchRefusal(context, ship);
  const places = [ship, ...unseen].flatMap(({ position }) => position ?? []);
  const middle = (axis: keyof Hex): number =>
    Math.round(sumBy(places, (place) => place[axis]) / places.length);
  if (
    ship.position &&
    aim !== "hold" &&
    aim !== "flee" &&
    (charge || searches) &&
    !ownMoveRefusal(context, ship)
  )
    yield* steerAlong(
      ship,
      moveToward(context, ship, ship.position, charge?.position ?? { q: middle("q"), r: middle("r") }),
    );
  if (searches) yield { type: "search", ship: ship.id };
}
