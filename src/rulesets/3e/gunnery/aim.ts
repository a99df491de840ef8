import { overridable } from "../../../engine/context.ts";
import { situational } from "../../../engine/dice/d20.ts";
import { canHarm } from "../../../engine/dice/formula.ts";
import { refusal, type Refusal } from "../../../engine/refusal.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { hasTried } from "../crew/actions.ts";
import {
  momentRefusal,
  outRefusal,
  ownShipRefusal,
  postRefusal,
  targetRefusal,
} from "../crew/permissions.ts";
import { exposedCrew } from "../crew/posts.ts";
import { foulAir } from "../crew/stores.ts";
import { workingWeapons } from "../damage/effects.ts";
import type { Facing } from "../hexes/arcs.ts";
import { heldFire, shotBoosts } from "../rolls/boosts.ts";
import { creatureRefusal } from "../state/lookup.ts";
import type { Aim, Gun, LineOfFire, ShipContext, Shot } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { hazeOf, lineBetween, lineRefusal } from "../terrain/line-of-fire.ts";
import { bearingBetween, bearingRefusal, facingShown, type ManualBearing } from "./bearing.ts";
import { loadingOf, shotsLeft } from "./guns.ts";
import { loadingProgress } from "./loading.ts";

export interface FireOptions {
  /** Left out, each weapon goes for the hull if it can harm one. */
  at?: Shot["at"] | undefined;
  declared?: ManualBearing | undefined;
  modifier?: number | undefined;
}

export type AimedShot = Shot & Aim & { target: Ship; facing: Facing; line: LineOfFire };

export function markFor({ weapon, profile }: Gun, at?: Shot["at"]): Shot["at"] {
  if (weapon.burst > 0) return "crew";
  return at ?? (canHarm(profile.hull) ? "hull" : "crew");
}

/** What is wrong with the weapon itself, whoever asks and whatever the target. */
export function readinessRefusal(context: ShipContext, ship: Ship, gun: Gun): Refusal | null {
  const weapon = gun.weapon.name;
  if (!workingWeapons(ship).includes(gun.id)) return refusal("damaged", { weapon });
  if (gun.crew.length === 0) return refusal("noCrew", { weapon });
  if (shotsLeft(context.battle, ship, gun.weapon) === 0) return refusal("noAmmunition", { weapon });
  if (loadingOf(ship, gun.id).loaded)
    return hasTried(context, ship, heldFire(gun.id)) ? refusal("laid", { weapon }) : null;
  const { battle } = context;
  if (!isUnderWay(battle)) return refusal("unloaded", { weapon });
  const idleThisRound =
    loadingOf(ship, gun.id).shots > 0 || (ship.slot?.endedRound ?? 0) >= battle.order.round;
  const { left } = loadingProgress(context, ship, gun);
  return refusal("loading", {
    weapon,
    round: battle.order.round + Math.max(1, left + (idleThisRound ? 1 : 0)),
  });
}

export function firingRefusal(context: ShipContext, ship: Ship, gun: Gun): Refusal | null {
  return (
    postRefusal(context, ship, gun.id) ??
    outRefusal(ship) ??
    readinessRefusal(context, ship, gun) ??
    momentRefusal(context, ship)
  );
}

/** Whether a piloting roll, and not its arc, decides that a weapon bears. A pursuit keeps its own line. */
export function bearsByPiloting({ battle, rules }: ShipContext, ship: Ship, target: Ship | null): boolean {
  const placed = target ? bearingBetween(ship, target) : ship.position;
  return !!rules.bringToBear && battle.options.offMap !== "arcs" && !placed;
}

function borneRefusal({ battle }: ShipContext, { slot }: Ship, gun: Gun, target: Ship): Refusal | null {
  const borne =
    !isUnderWay(battle) ||
    (slot?.turn.borne.includes(gun.id) && (slot.vantage?.target ?? target.id) === target.id);
  return borne ? null : refusal("notBorne", { weapon: gun.weapon.name });
}

/** The ruleset's aim, with all that the crew add. */
export function aimOf({ battle, rules }: ShipContext, ship: Ship, shot: Shot): Aim {
  const aim = rules.aim(shot, battle.options);
  aim.toHit.push(
    ...shotBoosts(ship, shot.gun.id, aim.toHit.find(({ label }) => label === "range")?.value ?? 0),
    ...foulAir(ship),
  );
  return aim;
}

/** The one ruling on a shot, for the sheet's preview and for the roll. */
export function takeAim(
  context: ShipContext,
  ship: Ship,
  gun: Gun,
  target: Ship,
  orders: FireOptions,
): AimedShot | Refusal {
  const { battle, rules } = context;
  const refused =
    ownShipRefusal(ship, target) ??
    overridable(context, firingRefusal(context, ship, gun) ?? targetRefusal(ship, target));
  if (refused) return refused;
  const bearing = bearingBetween(ship, target, orders.declared);
  if (!bearing) return refusal("noBearing");
  const unreachable = bearsByPiloting(context, ship, target)
    ? (bearingRefusal(rules, gun, { ...bearing, arcs: gun.weapon.arcs }) ??
      borneRefusal(context, ship, gun, target))
    : bearingRefusal(rules, gun, bearing);
  if (unreachable && overridable(context, unreachable)) return unreachable;
  const line = lineBetween(battle, ship, target);
  const blocked = overridable(context, lineRefusal(line, target));
  if (blocked) return blocked;
  const at = markFor(gun, orders.at);
  const facing = facingShown(ship, target) ?? orders.declared?.facing;
  if (!facing && rules.defenceByFacing && at === "hull") return refusal("noFacing", { ship: target.name });
  if (at === "crew" && exposedCrew(battle, target).length === 0)
    return creatureRefusal(target) ?? refusal("emptyDeck", { ship: target.name });

  const shot = { gun, target, at, hexes: bearing.hexes, facing: facing ?? "beam", line };
  const aim = aimOf(context, ship, shot);
  aim.toHit.push(...hazeOf(line), ...situational(orders.modifier));
  return Object.assign(shot, aim);
}
