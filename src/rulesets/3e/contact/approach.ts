import { overridable } from "../../../engine/context.ts";
import type { Modifier } from "../../../engine/dice/d20.ts";
import { distance } from "../../../engine/hex.ts";
import { isRefusal, refusal, type Refusal } from "../../../engine/refusal.ts";
import { hasTried } from "../crew/actions.ts";
import { outRefusal, ownShipRefusal, postRefusal, targetRefusal } from "../crew/permissions.ts";
import { helmsman } from "../crew/posts.ts";
import { knownRange } from "../gunnery/bearing.ts";
import { type Course, coursesInto } from "../helm/courses.ts";
import { adriftRefusal, handlingOf, speedOf } from "../helm/handling.ts";
import { pointRange } from "../helm/movement.ts";
import { ownMoveRefusal, underway } from "../helm/steering.ts";
import { modifiersFor } from "../rolls/modifiers.ts";
import { can, capabilityRefusal } from "../state/lookup.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { terrainOf } from "../terrain/terrain-map.ts";
import { type Approach, approachBy, closingSpeed, tooLargeToRam } from "./tables.ts";

export type Collision = "ram" | "crash" | "shear";

export interface RamOptions {
  shear?: boolean | undefined;
  /** Where the rammer comes from, where there is no hex map. */
  approach?: Approach | undefined;
  /** The range, where there is no hex map. */
  hexes?: number | undefined;
  modifier?: number | undefined;
}

interface Run {
  /** Null off the map, and for a ram that answers another. */
  course: Course | null;
  approach: Approach;
  closing: number;
}

export interface RammingRun extends Run {
  kind: Collision;
  /** The rammer's tonnage as the ram counts it. */
  tons: number;
  toHit: Modifier[];
  answering: boolean;
}

function sharesHex(ship: Ship, other: Ship): boolean {
  return ship.position !== null && other.position !== null && distance(ship.position, other.position) === 0;
}

function ramBack(ship: Ship, target: Ship): Run | null {
  const chance = ship.slot?.ramBack;
  const stillThere = !ship.position || !target.position || sharesHex(ship, target);
  return chance?.target === target.id && stillThere
    ? { course: null, approach: "bow", closing: chance.closing }
    : null;
}

/** Every way onto the target, cheapest first. The rammer comes at its old speed, or faster if it has spent more. */
function runsAt(context: ShipContext, ship: Ship, target: Ship, orders: RamOptions): Run[] | Refusal {
  const handling = handlingOf(context.battle, ship);
  const run = (course: Course | null, approach: Approach): Run => {
    const own = Math.max(course?.move.spent ?? 0, Math.min(handling.speed, handling.rating));
    return { course, approach, closing: closingSpeed(own, speedOf(context.battle, target), approach) };
  };
  const now = underway(context, ship);
  const goal = target.position;
  if (isRefusal(now) || !goal) {
    const hexes = knownRange(context.rules, ship, target, orders.hexes);
    const { most } = pointRange(handling, 1);
    if (hexes !== null && hexes > most) return refusal("tooFarToRam", { ship: target.name, hexes, most });
    return orders.approach ? [run(null, orders.approach)] : refusal("noApproach");
  }
  if (sharesHex(ship, target)) return refusal("ramFromWithin", { ship: target.name });
  const runs = coursesInto(terrainOf(context.battle), handling, now, goal)
    .filter(({ move }) => move.way > 0)
    .map((course) => run(course, approachBy(course.position.heading, goal.heading)));
  return runs.length > 0 ? runs : refusal("cannotReach", { ship: target.name });
}

function freshRun(context: ShipContext, ship: Ship, target: Ship, orders: RamOptions): Run | Refusal {
  const values = { ship: target.name };
  const rammedAlready = hasTried(context, ship, "ram") ? refusal("rammedAlready", { ship: ship.name }) : null;
  const runs =
    overridable(context, ownMoveRefusal(context, ship) ?? rammedAlready) ??
    runsAt(context, ship, target, orders);
  const run = isRefusal(runs)
    ? runs
    : (runs.find(({ closing }) => orders.shear || closing > 0) ?? refusal("notClosing", values));
  // Overridden, the ships meet as they lie.
  return isRefusal(run)
    ? (overridable(context, run) ?? { course: null, ...meetingOf(context, ship, target) })
    : run;
}

/** How two ships would meet as they lie. */
export function meetingOf(
  { battle }: ShipContext,
  ship: Ship,
  target: Ship,
): Pick<Run, "approach" | "closing"> {
  const approach =
    ship.position && target.position ? approachBy(ship.position.heading, target.position.heading) : "bow";
  return {
    approach,
    closing: Math.max(1, closingSpeed(speedOf(battle, ship), speedOf(battle, target), approach)),
  };
}

/** The one ruling on a ram, a deliberate crash or a shear, for the sheet's preview and for the roll. */
export function lineUp(
  context: ShipContext,
  ship: Ship,
  target: Ship,
  orders: RamOptions,
): RammingRun | Refusal {
  const { battle } = context;
  const refused =
    postRefusal(context, ship, "helm") ??
    ownShipRefusal(ship, target) ??
    overridable(context, outRefusal(ship) ?? targetRefusal(ship, target) ?? adriftRefusal(battle, ship)) ??
    (orders.shear ? capabilityRefusal(target, "beSheared") : null);
  if (refused) return refused;
  const answer = orders.shear ? null : ramBack(ship, target);
  const run = answer ?? freshRun(context, ship, target, orders);
  if (isRefusal(run)) return run;

  const atHelm = helmsman(battle, ship);
  const tons = context.rules.ramTons?.(ship, atHelm) ?? ship.tons;
  const strike =
    ship.ram === "none" ||
    (ship.ram === "grappling" && !can(target, "grapple")) ||
    tooLargeToRam(tons, target.tons)
      ? "crash"
      : "ram";
  const toHit = modifiersFor(context, ship, {
    kind: orders.shear ? "shear" : "ram",
    base: [{ label: "helmsman", value: atHelm?.baseAttack ?? 0 }],
    by: atHelm,
    post: "helm",
    situational: orders.modifier,
  });
  const kind = orders.shear ? "shear" : strike;
  return { kind, tons: kind === "ram" ? tons : ship.tons, toHit, answering: answer !== null, ...run };
}
