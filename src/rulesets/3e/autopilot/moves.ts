// The single things that the autopilot may do. Each asks the rules first, so no order is ever refused.
import type { Command } from "../../../engine/command.ts";
import { sum } from "../../../engine/dice/d20.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import { lineUp } from "../contact/approach.ts";
import { cutters } from "../contact/grappling.ts";
import { impactDamage } from "../contact/tables.ts";
import { partyIds } from "../crew/posts.ts";
import { conditionsOf } from "../damage/conditions.ts";
import { MENDABLE, mender } from "../damage/repairs.ts";
import { takeAim } from "../gunnery/aim.ts";
import type { ManualBearing } from "../gunnery/bearing.ts";
import { gunOf, loadingOf } from "../gunnery/guns.ts";
import { ratingOf } from "../helm/handling.ts";
import type { ShipContext } from "../ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { hexesBetween, looksBeaten } from "./enemy-estimate.ts";
import { likelyHit, type ValuedWeapon } from "./weapon-value.ts";

/** A ram leaves the ship stopped under the enemy's weapons, so it must promise at least this much. */
const LEAST_RAM_GAIN = 2;
/** A slow weapon is not spent on a shot worth less than this share of its best. */
const LEAST_SHARE = 0.3;
const WITHIN_HEX: ManualBearing = { hexes: 0, arc: "fore", facing: "beam" };

/** Fires first, then weapons and rigging. Lines are cut unless the ship's own boarders are across. */
export function* damageControl(context: ShipContext, ship: Ship): Generator<Command, void> {
  if (Object.keys(ship.conditions).length === 0) return;
  for (const [condition] of MENDABLE.flatMap((kind) => conditionsOf(ship, kind))) {
    if (!isRefusal(mender(context, ship, condition))) yield { type: "mend", ship: ship.id, condition };
  }
  for (const [condition] of partyIds(ship).length > 0 ? [] : conditionsOf(ship, "grappled")) {
    if (!isRefusal(cutters(context, ship))) yield { type: "cutLines", ship: ship.id, condition };
  }
}

/** Each loaded weapon fires at the first target that it has a fair shot at. */
export function* fire(
  context: ShipContext,
  ship: Ship,
  targets: readonly Ship[],
  battery: readonly ValuedWeapon[],
  declared = WITHIN_HEX,
): Generator<Command, void> {
  for (const {
    gun: { id, profile },
    worth,
  } of battery) {
    for (const target of targets) {
      while (loadingOf(ship, id).loaded) {
        const gun = gunOf(context, ship, id);
        const shot = gun && takeAim(context, ship, gun, target, { declared });
        if (!shot || isRefusal(shot)) break;
        const wasteful = profile.loading > 1 && worth(shot.hexes) < LEAST_SHARE * worth(1);
        if (wasteful && ship.position && !looksBeaten(target)) break;
        yield { type: "fire", ship: ship.id, weapon: id, target: target.id, declared };
      }
    }
  }
}

/** A ram pays when it should deal well more than it costs, and its recoil cannot wreck the rammer. */
export function ramming(context: ShipContext, ship: Ship, target: Ship): Command | null {
  if (
    ship.ram === "none" ||
    ship.ram === "grappling" ||
    hexesBetween(ship, target) > ratingOf(context.battle, ship)
  )
    return null;
  const run = lineUp(context, ship, target, {});
  if (isRefusal(run) || run.kind !== "ram") return null;
  const dealt = impactDamage(run.tons, run.closing);
  const recoil = run.approach === "bow" ? Math.floor(dealt / 4) : 0;
  const hit = likelyHit(sum(run.toHit)) * (context.rules.closesIn ? 0.5 : 1);
  const rammedBack =
    run.approach === "bow" && target.ram !== "none"
      ? (1 - hit) * likelyHit(0) * impactDamage(target.tons, run.closing)
      : 0;
  const pays = hit * (dealt - recoil) - rammedBack >= LEAST_RAM_GAIN && recoil < ship.hull.value;
  return pays ? { type: "ram", ship: ship.id, target: target.id } : null;
}

/** Takes up the chase of a ship that is running, and keeps to one that is begun. */
export function pursuit(context: ShipContext, ship: Ship, target: Ship): Command | null {
  if (!ship.position || !target.position) return null;
  const wanted =
    ship.slot?.chase?.quarry === target.id || (target.slot?.fleeing && hexesBetween(ship, target) > 2);
  return (wanted && context.rules.chase?.(context, ship, target)) || null;
}
