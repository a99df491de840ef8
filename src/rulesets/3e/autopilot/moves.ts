// The single things that the autopilot may do. Each asks the rules first, so no order is ever refused.
import type { Commands } from "../../../engine/autopilot.ts";
import type { Command } from "../../../engine/command.ts";
import { sum } from "../../../engine/dice/d20.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import { lineUp } from "../contact/approach.ts";
import { cutters } from "../contact/grappling.ts";
import { tooLargeToRam } from "../contact/tables.ts";
import { conditionsOf } from "../damage/conditions.ts";
import { MENDABLE, mender } from "../damage/repairs.ts";
import { takeAim } from "../gunnery/aim.ts";
import { WITHIN_HEX } from "../gunnery/bearing.ts";
import { gunOf, loadingOf } from "../gunnery/guns.ts";
import { ratingOf } from "../helm/handling.ts";
import { impactDamage } from "../helm/hazards.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { lineBetween } from "../terrain/line-of-fire.ts";
import { hasStrikingRam, hexesBetween, isInSight, looksBeaten } from "./enemy-estimate.ts";
import { withBestLeader } from "./heroes.ts";
import type { Plan } from "./plan.ts";
import { likelyHit, type ValuedWeapon } from "./weapon-value.ts";

/** A ram leaves the ship stopped under the enemy's weapons, so it must promise at least this much. */
const LEAST_RAM_GAIN = 1;
/** A slow weapon is not spent on a shot worth less than this share of its best. */
const LEAST_SHARE = 0.3;

/** Fires first, then weapons and rigging. Lines are cut unless the ship means to board. */
export function* damageControl(context: ShipContext, ship: Ship, keepsLines: boolean): Commands {
  if (Object.keys(ship.conditions).length === 0) return;
  for (const [condition] of MENDABLE.flatMap((kind) => conditionsOf(ship, kind))) {
    if (!isRefusal(mender(context, ship, condition))) yield { type: "mend", ship: ship.id, condition };
  }
  for (const [condition, { subject }] of conditionsOf(ship, "grappled")) {
    const other = context.battle.ships[subject ?? ""];
    if (keepsLines && other && isInSight(ship, other)) continue;
    if (!isRefusal(cutters(context, ship))) yield { type: "cutLines", ship: ship.id, condition };
  }
}

/** Each loaded weapon fires at the first target that it has a fair shot at. */
export function* fire(
  context: ShipContext,
  ship: Ship,
  { targets, sparesHull }: Pick<Plan, "targets" | "sparesHull">,
  battery: readonly ValuedWeapon[],
  declared = WITHIN_HEX,
): Commands {
  for (const {
    gun: { id, profile },
    worth,
  } of battery) {
    for (const target of targets) {
      const at = sparesHull && target === targets[0] ? "crew" : undefined;
      while (loadingOf(ship, id).loaded) {
        const gun = gunOf(context, ship, id);
        const shot = gun && takeAim(context, ship, gun, target, { declared, at });
        if (!shot || isRefusal(shot)) break;
        const wasteful = profile.loading > 1 && worth(shot.hexes) < LEAST_SHARE * worth(1);
        if (wasteful && ship.position && !looksBeaten(target)) break;
        const order = { ship: ship.id, weapon: id, target: target.id, declared };
        yield withBestLeader(context, ship, shot, { type: "fire", ...order, ...(at && { at }) });
      }
    }
  }
}

/** A ram or a crash pays when it should deal more than it costs, and cannot wreck the rammer. */
export function ramming(context: ShipContext, ship: Ship, target: Ship, boards: boolean): Command | null {
  const { battle, rules } = context;
  const useful =
    ship.ram === "grappling" ? boards : ship.ram !== "none" || tooLargeToRam(target.tons, ship.tons);
  if (!useful || hexesBetween(ship, target) > ratingOf(battle, ship)) return null;
  const run = lineUp(context, ship, target, {});
  if (isRefusal(run)) return null;
  const command = { type: "ram", ship: ship.id, target: target.id } as const;
  if (ship.ram === "grappling") return run.kind === "ram" ? command : null;
  const full = impactDamage(run.tons, run.closing);
  const [dealt, recoil] =
    run.kind === "crash"
      ? [Math.floor(full / 2), impactDamage(target.tons, run.closing)]
      : [full, run.approach === "bow" ? Math.floor(full / 4) : 0];
  const hit = likelyHit(sum(run.toHit)) * (rules.closesIn && !run.answering ? 0.5 : 1);
  const answered = run.approach === "bow" && !run.answering && hasStrikingRam(target);
  const rammedBack = answered ? (1 - hit) * likelyHit(0) * impactDamage(target.tons, run.closing) : 0;
  return hit * (dealt - recoil) - rammedBack >= LEAST_RAM_GAIN && recoil < ship.hull.value ? command : null;
}

/** A ship that is no faster than its quarry gives up a chase from further astern than this. */
const LONGEST_CHASE = 5;

/** Takes up the chase of a ship that is running, and keeps to it while it may be won. */
export function pursuit(context: ShipContext, ship: Ship, target: Ship): Command | null {
  const { battle, rules } = context;
  const hexes = hexesBetween(ship, target);
  const chasing = rules.pursuit?.chaseOf(ship)?.quarry === target.id;
  if (!ship.position || !target.position || !(chasing || (rules.pursuit?.isFleeing(target) && hexes > 2)))
    return null;
  const ownRating = ratingOf(battle, ship) - (ship.slot?.ratingBonus ?? 0);
  const gaining =
    hexes <= LONGEST_CHASE || ownRating > ratingOf(battle, target) - (target.slot?.ratingBonus ?? 0);
  if (gaining && lineBetween(battle, ship, target).blockedBy !== "asteroid")
    return rules.pursuit?.chase(context, ship, target) ?? null;
  return chasing ? (rules.pursuit?.breakOff(ship) ?? null) : null;
}
